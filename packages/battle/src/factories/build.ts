import {
  checkLevel,
  DexError,
  type DexSpecies,
  findMove,
  findSpecies,
  type Move,
  moveById,
  type StatTable,
} from '@tallgrass/dex'
import {
  Element,
  type Entity,
  HP,
  MOVE_SLOTS,
  Moves,
  Name,
  NO_ELEMENT,
  Species,
  spawn,
  type World,
} from '@tallgrass/engine'
import { setAilment } from '../effects/ailments.ts'
import {
  ATK,
  clearBoosts,
  clearVolatile,
  DEF,
  FIGHTER_COMPONENTS,
  type FighterStores,
  fighterStores,
  SPA,
  SPD,
  SPE,
  STAT_COUNT,
} from '../effects/components.ts'
import type { LeagueRules } from '../effects/league-rules.ts'
import { STRUGGLE_ID } from '../effects/mechanics.ts'

export const MOST_MOVES = 4

/** A Pokémon as plain JSON, with its species and moves by name. Arena ignores the level. */
export interface PokemonSet {
  readonly species: string
  readonly level: number
  readonly moves: readonly string[]
  readonly nickname?: string
}

/**
 * A set with everything looked up and worked out. All that a fighter takes from it lies in this
 * one object, because following references out of it took a tenth of a short battle.
 */
export interface Build extends StatTable {
  readonly species: DexSpecies
  readonly number: number
  readonly primary: number
  readonly secondary: number
  readonly name: string
  /** 0 under rules that have none. */
  readonly level: number
  readonly moves: readonly Move[]
  /** The ids of moves 0 to 2 and 3 to 5, `ID_BITS` each, the first lowest. */
  readonly firstIds: number
  readonly lastIds: number
}

export const ID_BITS = 10

function packIds(moves: readonly Move[]): number {
  return moves.reduceRight((ids, { id }) => (ids << ID_BITS) | id, 0)
}

export function isAttack(move: Move): boolean {
  return move.category !== 'status'
}

export function isOffered(rules: LeagueRules, move: Move): boolean {
  return rules.mechanics.move(move.id).support !== 'unsupported'
}

/** Moves that the rules never offer are left out; `fitSet` says which those are. */
export function buildSet(rules: LeagueRules, set: PokemonSet): Build {
  const { mechanics } = rules
  const species = findSpecies(set.species)
  const level = checkLevel(set.level)
  if (set.moves.length > MOST_MOVES) {
    throw new DexError(`${species.name} has ${set.moves.length} moves. Keep ${MOST_MOVES} at most.`)
  }
  const moves = set.moves.map(findMove).filter((move) => isOffered(rules, move))
  if (mechanics.grantsStruggle && !moves.some(isAttack)) moves.push(mechanics.move(STRUGGLE_ID))
  const { hp, atk, def, spa, spd, spe } = mechanics.statsOf(species, level)
  return {
    species,
    number: species.number,
    primary: species.types[0],
    secondary: species.types[1] ?? NO_ELEMENT,
    name: set.nickname || species.name,
    level: mechanics.hasLevels ? level : 0,
    hp,
    atk,
    def,
    spa,
    spd,
    spe,
    firstIds: packIds(moves.slice(0, 3)),
    lastIds: packIds(moves.slice(3)),
    moves,
  }
}

/** Writes what follows from species and level: all but the moves, current HP and condition. */
export function writeBody(stores: FighterStores, fighter: Entity, build: Build): void {
  const { number, level } = stores.species
  const { primary, secondary } = stores.element
  const { value } = stores.stats
  const row = fighter * STAT_COUNT
  stores.name.text[fighter] = build.name
  number[fighter] = build.number
  level[fighter] = build.level
  primary[fighter] = build.primary
  secondary[fighter] = build.secondary
  stores.hp.max[fighter] = build.hp
  value[row + ATK] = build.atk
  value[row + DEF] = build.def
  value[row + SPA] = build.spa
  value[row + SPD] = build.spd
  value[row + SPE] = build.spe
}

/** Writes packed ids from a slot on, and returns the next slot. */
function writeMoves({ moves }: FighterStores, fighter: Entity, from: number, ids: number): number {
  let slot = from
  for (let rest = ids; rest !== 0; rest >>= ID_BITS, slot++) {
    const id = rest & ((1 << ID_BITS) - 1)
    moves.id[fighter * MOVE_SLOTS + slot] = id
    moves.pp[fighter * MOVE_SLOTS + slot] = moveById(id).pp
  }
  return slot
}

/** Turns a fighter into a fresh Pokémon of this build, without allocating. */
export function writeBuild(stores: FighterStores, fighter: Entity, build: Build): void {
  const { count, id, pp } = stores.moves
  const row = fighter * MOVE_SLOTS
  writeBody(stores, fighter, build)
  stores.hp.hp[fighter] = build.hp
  const held = writeMoves(
    stores,
    fighter,
    writeMoves(stores, fighter, 0, build.firstIds),
    build.lastIds,
  )
  // Slots that fall empty are cleared, or a position's key would show who held the fighter before.
  for (let slot = held; slot < count[fighter]; slot++) id[row + slot] = pp[row + slot] = 0
  count[fighter] = held
  setAilment(stores, fighter, 0)
  clearBoosts(stores, fighter)
  clearVolatile(stores, fighter)
}

/** An entity with every component of a fighter, for `writeBuild` to fill in. */
export function spawnFighter(world: World): Entity {
  const components = [Name, Species, Element, HP, Moves, ...FIGHTER_COMPONENTS]
  return spawn(world, ...components.map((component) => ({ component, values: {} })))
}

/** A new Pokémon, owned by nobody. */
export function spawnPokemon(world: World, rules: LeagueRules, set: PokemonSet): Entity {
  const build = buildSet(rules, set)
  const pokemon = spawnFighter(world)
  writeBuild(fighterStores(world), pokemon, build)
  return pokemon
}
