import { moveById } from '@tallgrass/dex'
import { type Entity, spawn, type World } from '@tallgrass/engine'
import { Element, HP, MOVE_SLOTS, Moves, Name, Species } from '@tallgrass/pokemon'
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
import type { DexRules } from '../effects/dex-rules.ts'
import { type Build, buildSet, ID_BITS, type PokemonSet } from './build.ts'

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
export function spawnPokemon(world: World, rules: DexRules, set: PokemonSet): Entity {
  const build = buildSet(rules, set)
  const pokemon = spawnFighter(world)
  writeBuild(fighterStores(world), pokemon, build)
  return pokemon
}
