// From a set to a Pokémon's components.
import { Ailment, Stats } from '@tallgrass/battle/dex'
import { checkLevel, DexError, quote, type StatTable } from '@tallgrass/dex'
import {
  BATTLE_STATS,
  NATURES,
  NameIndex,
  TYPE_NAMES,
  type TypeName,
} from '@tallgrass/dex/standard'
import { type Entity, spawn, store, type World } from '@tallgrass/engine'
import { Element, HP, MOVE_SLOTS, Moves, Name, NO_ELEMENT, Species } from '@tallgrass/pokemon'
import { type Catalogue, findForm, formId } from '../define/catalogue.ts'
import { fullPp } from '../rules/movesets.ts'
import {
  BEST_IV,
  MOST_EVS,
  MOST_HAPPINESS,
  MOST_MOVES,
  type StandardSet,
  statFor,
} from '../sets/set.ts'
import { GENDERS, Individual } from '../state/components.ts'
import { type PokemonStores, pokemonStores } from '../state/fighter-state.ts'

const STATS = ['hp', ...BATTLE_STATS] as const
const PP_UPS = 3
const natures = new NameIndex(NATURES)
/** Hidden Power's type is one of these, by the last bits of these IVs. */
const HIDDEN_TYPES =
  'Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice Dragon Dark'.split(
    ' ',
  )
const HIDDEN_BITS = ['hp', 'atk', 'def', 'spe', 'spa', 'spd'] as const

/** A set with everything looked up and worked out. */
export interface StandardBuild {
  readonly set: StandardSet
  readonly name: string
  readonly number: number
  readonly level: number
  readonly elements: readonly [number, number]
  readonly hp: number
  /** In the order of `BATTLE_STATS`. */
  readonly stats: readonly number[]
  readonly moveIds: readonly number[]
  readonly pp: readonly number[]
  /** The fields of the Individual component. */
  readonly form: number
  readonly ability: number
  readonly item: number
  readonly nature: number
  readonly gender: number
  readonly teraType: number
  readonly hiddenPower: number
  readonly happiness: number
  readonly shiny: number
  readonly ivs: readonly number[]
  readonly evs: readonly number[]
}

function inRange(what: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value
  throw new DexError(`${what} cannot be ${value}. Give a whole number from 0 to ${most}.`)
}

function indexIn(what: string, list: readonly string[], value: string): number {
  if (list.includes(value)) return list.indexOf(value)
  throw new DexError(`${what} cannot be ${quote(String(value))}. Give one of ${list.join(', ')}.`)
}

function spread(
  what: string,
  given: Partial<StatTable> = {},
  usual: number,
  most: number,
): number[] {
  for (const stat of Object.keys(given)) indexIn(`A stat of its ${what}s`, STATS, stat)
  return STATS.map((stat) => inRange(`Its ${stat} ${what}`, given[stat] ?? usual, most))
}

function hiddenPowerOf(ivs: readonly number[]): TypeName {
  const bits = HIDDEN_BITS.reduce(
    (sum, stat, bit) => sum + ((ivs[STATS.indexOf(stat)] & 1) << bit),
    0,
  )
  return HIDDEN_TYPES[Math.floor((bits * 15) / 63)] as TypeName
}

/** Checks a set. A fault throws a `DexError` that names it. */
export function buildStandard(set: StandardSet, catalogue: Catalogue): StandardBuild {
  const form = findForm(set.species)
  const level = checkLevel(set.level ?? 100)
  const natureName = set.nature ?? 'Serious'
  const nature = natures.get(natureName)
  if (!nature) throw new DexError(`No nature is called ${quote(natureName)}.`)
  if (!Array.isArray(set.moves) || set.moves.length < 1 || set.moves.length > MOST_MOVES) {
    throw new DexError(`${form.name} needs a list of 1 to ${MOST_MOVES} moves.`)
  }
  const moves = set.moves.map((name) => catalogue.moves.find(name))
  const ivs = spread('IV', set.ivs, BEST_IV, BEST_IV)
  const evs = spread('EV', set.evs, 0, MOST_EVS)
  const [hp, ...stats] = STATS.map((stat, at) =>
    statFor(form, stat, level, ivs[at], evs[at], nature),
  )
  const [primary, secondary = NO_ELEMENT] = form.types.map((type) => TYPE_NAMES.indexOf(type))
  return {
    set,
    name: set.nickname ?? form.species,
    number: form.number,
    level,
    elements: [primary, secondary],
    hp,
    stats,
    moveIds: moves.map(({ id }) => id),
    pp: moves.map((move) => fullPp(move, move.name === 'Trump Card' ? 0 : PP_UPS)),
    form: formId(form),
    ability: catalogue.abilities.find(set.ability ?? form.abilities[0]).id,
    item: set.item ? catalogue.items.find(set.item).id : 0,
    nature: NATURES.indexOf(nature),
    gender: indexIn('Its gender', GENDERS, set.gender ?? form.gender ?? 'F'),
    teraType: indexIn('Its Tera type', TYPE_NAMES, set.teraType ?? form.types[0]),
    hiddenPower: indexIn('Its Hidden Power', TYPE_NAMES, set.hiddenPower ?? hiddenPowerOf(ivs)),
    happiness: inRange('Its happiness', set.happiness ?? MOST_HAPPINESS, MOST_HAPPINESS),
    shiny: set.shiny ? 1 : 0,
    ivs,
    evs,
  }
}

function writeList(
  column: Uint8Array | Uint16Array,
  entity: Entity,
  width: number,
  list: readonly number[],
): void {
  for (let at = 0; at < width; at++) column[entity * width + at] = at < list.length ? list[at] : 0
}

/** Turns a Pokémon into a fresh one of this build, as far as a battle can tell. */
export function writeStandard(stores: PokemonStores, entity: Entity, build: StandardBuild): void {
  const { hp, species, moves, ailment, stats, individual } = stores
  species.number[entity] = build.number
  species.level[entity] = build.level
  hp.hp[entity] = hp.max[entity] = build.hp
  ailment.kind[entity] = ailment.turns[entity] = 0
  moves.count[entity] = build.moveIds.length
  writeList(moves.id, entity, MOVE_SLOTS, build.moveIds)
  writeList(moves.pp, entity, MOVE_SLOTS, build.pp)
  writeList(stats.value, entity, BATTLE_STATS.length, build.stats)
  individual.form[entity] = build.form
  individual.ability[entity] = build.ability
  individual.item[entity] = build.item
  individual.nature[entity] = build.nature
  individual.gender[entity] = build.gender
  individual.teraType[entity] = build.teraType
  individual.hiddenPower[entity] = build.hiddenPower
  individual.happiness[entity] = build.happiness
  individual.shiny[entity] = build.shiny
  individual.ppUps[entity] = PP_UPS
  writeList(individual.ivs, entity, STATS.length, build.ivs)
  writeList(individual.evs, entity, STATS.length, build.evs)
}

/** An entity with every lasting component of a Standard Pokémon, for `writeStandard` to fill in. */
export function spawnBlank(world: World): Entity {
  const components = [Name, Species, Element, HP, Moves, Stats, Ailment, Individual]
  return spawn(world, ...components.map((component) => ({ component, values: {} })))
}

/** A new Pokémon, owned by nobody. */
export function spawnStandard(world: World, build: StandardBuild): Entity {
  const entity = spawnBlank(world)
  const { primary, secondary } = store(world, Element)
  store(world, Name).text[entity] = build.name
  primary[entity] = build.elements[0]
  secondary[entity] = build.elements[1]
  writeStandard(pokemonStores(world), entity, build)
  return entity
}
