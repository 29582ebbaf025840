import { MOST_MOVES } from '@tallgrass/battle/dex'
import { checkLevel, findSpecies, quote } from '@tallgrass/dex'
import { type Entity, NAME_LENGTH, type Setup, setupOf, type World } from '@tallgrass/engine'
import { guessAmong } from '@tallgrass/pokemon'
import { type Filling, rulesIn, rulesOf } from '../journey/journey-rules.ts'
import { EXACT_FIELDS, type ExactPokemon } from './exact-pokemon.ts'

const USUAL_LEVEL = 5

type Shape = readonly [what: string, fits: (value: unknown) => boolean]

const TEXT: Shape = ['text', (value) => typeof value === 'string']
const NUMBER: Shape = ['a number', (value) => typeof value === 'number']
const TRUTH: Shape = ['true or false', (value) => typeof value === 'boolean']
const STATS: Shape = ['like { atk: 31 }', (value) => typeof value === 'object' && value !== null]
const SHAPES: Readonly<Record<string, Shape>> = {
  level: NUMBER,
  happiness: NUMBER,
  shiny: TRUTH,
  egg: TRUTH,
  ivs: STATS,
  evs: STATS,
  nickname: [
    `text of at most ${NAME_LENGTH} characters`,
    (value) => typeof value === 'string' && [...value].length <= NAME_LENGTH,
  ],
  moves: [
    `a list of at most ${MOST_MOVES} names`,
    (value) => Array.isArray(value) && value.length <= MOST_MOVES && value.every(TEXT[1]),
  ],
}

/** The message of what a look-up throws, if it throws. */
export function faultOf(lookUp: () => unknown): string[] {
  try {
    lookUp()
    return []
  } catch (error) {
    return [(error as Error).message]
  }
}

function shapeFault(field: string, value: unknown): string | undefined {
  if (!EXACT_FIELDS.some((known) => known === field)) {
    return `A Pokémon has no ${quote(field)}.${guessAmong(field, EXACT_FIELDS)}`
  }
  const [what, fits] = SHAPES[field] ?? TEXT
  return value === undefined || fits(value) ? undefined : `A Pokémon's "${field}" must be ${what}.`
}

/** A sentence for each thing that keeps a game from making this Pokémon, which may be any value. */
export function faultsOfExact(setup: Setup, given: ExactPokemon): string[] {
  if (typeof given?.species !== 'string') return ['A Pokémon needs the name of its "species".']
  const fields = Object.entries(given)
  const sound = fields.filter(([field, value]) => !shapeFault(field, value))
  const { level = USUAL_LEVEL, ...pokemon } = Object.fromEntries(sound) as ExactPokemon
  return [
    ...fields.flatMap(([field, value]) => shapeFault(field, value) ?? []),
    ...faultOf(() => checkLevel(level)),
    ...(rulesIn(setup)?.faultsOf(setup, pokemon) ?? faultOf(() => findSpecies(pokemon.species))),
  ]
}

export function spawnChecked(world: World, pokemon: ExactPokemon, filling: Filling): Entity {
  const faults = faultsOfExact(setupOf(world), pokemon)
  if (faults.length > 0) throw new Error(faults.join(' '))
  const level = pokemon.level ?? (pokemon.egg ? 1 : USUAL_LEVEL)
  return rulesOf(world).spawn(world, { ...pokemon, level }, filling)
}
