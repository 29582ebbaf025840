import {
  type Capability,
  checkLevel,
  DexError,
  type DexSpecies,
  findMove,
  findSpecies,
  MAX_LEVEL,
  SPECIES,
  speciesByNumber,
} from '@tallgrass/dex'
import type { Dice } from '@tallgrass/engine'
import type { DexRules } from '../effects/dex-rules.ts'
import { bestMoves, CAPABILITIES } from './best-moves.ts'
import { isOffered, type PokemonSet } from './build.ts'

export const DEFAULT_LEVEL = 50
/** The elements of a generation's three starters, in order. */
export const STARTER_ELEMENTS = ['Grass', 'Fire', 'Water'] as const
export const STARTER_FORMS = ['base', 'evolved', 'final'] as const
/** Each generation's Grass starter. Its line, the Fire line and the Water line follow in order. */
const FIRST_STARTERS = [1, 152, 252, 387, 495, 650, 722, 810, 906]
/** How many generations of starters there are. */
export const GENERATIONS: number = FIRST_STARTERS.length

export type StarterElement = (typeof STARTER_ELEMENTS)[number]
export type StarterForm = (typeof STARTER_FORMS)[number]

export interface Starter {
  readonly generation: number
  readonly element: StarterElement
  /** `base` unless given. */
  readonly form?: StarterForm
}

/** The levels at which a form is met: from its own evolution to just before its next. */
export function levelBand({ arrivesAt, evolutions }: DexSpecies): { min: number; max: number } {
  const min = Math.max(1, arrivesAt)
  return { min, max: Math.max(min, Math.min(MAX_LEVEL, ...evolutions.map((e) => e.level - 1))) }
}

/** Any species, by name or number. Given dice in place of a level, it rolls one in its band. */
export function speciesSet(
  rules: DexRules,
  nameOrNumber: string | number,
  levelOrDice: number | Dice,
): PokemonSet {
  const species = findSpecies(nameOrNumber)
  const { min, max } = levelBand(species)
  const level =
    typeof levelOrDice === 'number' ? checkLevel(levelOrDice) : levelOrDice.between(min, max)
  const moves = bestMoves(rules, species, level).map(({ name }) => name)
  return { species: species.name, level, moves }
}

/** A generation's starter of that element, in its first form unless another is asked for. */
export function starterSpecies({ generation, element, form = 'base' }: Starter): DexSpecies {
  const first = FIRST_STARTERS[generation - 1]
  const line = STARTER_ELEMENTS.indexOf(element)
  const step = STARTER_FORMS.indexOf(form)
  if (first && line >= 0 && step >= 0) return speciesByNumber(first + 3 * line + step)
  throw new DexError(
    `There is no such starter. Give a generation from 1 to ${GENERATIONS}, an element ` +
      `(${STARTER_ELEMENTS.join(', ')}) and a form (${STARTER_FORMS.join(', ')}).`,
  )
}

export function starterSet(
  rules: DexRules,
  starter: Starter,
  levelOrDice: number | Dice,
): PokemonSet {
  return speciesSet(rules, starterSpecies(starter).number, levelOrDice)
}

/** The base starter of this element from a random generation. */
export function elementStarterSet(
  rules: DexRules,
  element: StarterElement,
  dice: Dice,
  level?: number,
): PokemonSet {
  return starterSet(rules, { generation: dice.between(1, GENERATIONS), element }, level ?? dice)
}

/** Any species, at even odds. */
export function wildSet(rules: DexRules, dice: Dice, level?: number): PokemonSet {
  return speciesSet(rules, dice.between(1, SPECIES.length), level ?? dice)
}

/** What a Pokémon can do follows from the moves that it holds, and from nothing else. */
export function capabilitiesOf({ moves }: Pick<PokemonSet, 'moves'>): Capability[] {
  const held = moves.flatMap((name) => findMove(name).capabilities)
  return CAPABILITIES.filter((capability) => held.includes(capability))
}

/** The lowest level from `from` up at which a factory gives a species this capability. */
function firstLevelWith(
  rules: DexRules,
  species: string,
  capability: Capability,
  from = 1,
): number | undefined {
  for (let level = from; level <= MAX_LEVEL; level++) {
    if (capabilitiesOf(speciesSet(rules, species, level)).includes(capability)) return level
  }
  return undefined
}

function capableSet(
  rules: DexRules,
  species: string,
  capability: Capability,
  level: number,
): PokemonSet {
  const set = speciesSet(rules, species, level)
  if (capabilitiesOf(set).includes(capability)) return set
  const first = firstLevelWith(rules, species, capability, level)
  throw new DexError(`${species} cannot ${capability} at level ${level}. Use level ${first} or up.`)
}

/** Chansey or Blissey, at a level where it can heal. */
export function healerSet(
  rules: DexRules,
  form: 'base' | 'evolved' = 'base',
  level: number = DEFAULT_LEVEL,
): PokemonSet {
  return capableSet(rules, form === 'base' ? 'Chansey' : 'Blissey', 'heal', level)
}

/** Munchlax or Snorlax, at a level where it can boost. */
export function boosterSet(
  rules: DexRules,
  form: 'base' | 'evolved' = 'base',
  level: number = DEFAULT_LEVEL,
): PokemonSet {
  return capableSet(rules, form === 'base' ? 'Munchlax' : 'Snorlax', 'boost', level)
}

/** Fits a set from elsewhere, such as a team file, to a rule set, and says what that changed. */
export function fitSet(rules: DexRules, set: PokemonSet): { set: PokemonSet; notices: string[] } {
  const name = set.nickname ?? set.species
  const kept = set.moves.filter((move) => isOffered(rules, findMove(move)))
  const notices = set.moves
    .filter((move) => !kept.includes(move))
    .map((move) => `${name}: ${move} is not offered under ${rules.name} rules, and is left out.`)
  const moves = kept.length > 0 ? kept : speciesSet(rules, set.species, set.level).moves
  if (kept.length === 0 && moves.length > 0) {
    notices.push(`${name} has no move to use, so it takes ${moves.join(', ')}.`)
  }
  return { set: { ...set, moves }, notices }
}

/** The most Pokémon that a team holds. */
export const LARGEST_TEAM = 6
