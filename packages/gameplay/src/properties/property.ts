// What the types of site share in their properties. Tiled makes every new property a string, so
// text that spells a number counts as one, and a number counts as text.
import { DIRECTIONS, type Direction } from '@tallgrass/areas'
import { findSpecies, MAX_LEVEL, quote } from '@tallgrass/dex'
import type { GameContent } from '@tallgrass/overworld'
import { lookUpItemId, unknownItem } from '@tallgrass/pokemon'
import * as v from 'valibot'
import type { ExactPokemon, Team } from '../creatures/exact-pokemon.ts'
import { entriesOf, readPokemon } from '../creatures/read-team.ts'
import { faultsOfExact } from '../creatures/spawn-checked.ts'

/** Text. A number or a truth value counts as its spelling. */
export const text = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], 'it must be text'),
  v.transform(String),
)

/** A whole number in a range, both ends included. */
export function wholeNumber(least: number, most = Infinity): v.GenericSchema<unknown, number> {
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`
  const message = `it must be a whole number, ${range}`
  return v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.trim(), v.digits(message))], message),
    v.transform(Number),
    v.check((number) => Number.isInteger(number) && number >= least && number <= most, message),
  )
}

/** One of these names, exactly. */
export function oneOf<const T extends string>(names: readonly T[]): v.GenericSchema<unknown, T> {
  return v.picklist(names, ({ received }) => `${received} is not one of ${names.join(', ')}`)
}

/** One value stands for a list of one: Tiled has had lists only since version 1.12. */
export function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.unknown(),
    v.transform((value) => [value].flat()),
    v.array(item),
  )
}

/** A name that `find` knows. What it throws for any other is the cause. */
export function nameFor(find: (name: string) => unknown): v.GenericSchema<unknown, string> {
  return v.pipe(
    text,
    v.rawCheck(({ dataset, addIssue }) => {
      try {
        if (dataset.typed) find(dataset.value)
      } catch (error) {
        addIssue({ message: (error as Error).message })
      }
    }),
  )
}

/** A Pokémon's level. */
export const level = wholeNumber(1, MAX_LEVEL)

const TEAM_SHAPE = 'it must be a list of Pokémon, each with a "species" and a "level"'

const LARGEST_TEAM = 100

/** A list of Pokémon, each with a `species` and a `level`. */
export const members = v.pipe(
  v.array(v.object({ species: nameFor(findSpecies), level }, TEAM_SHAPE), TEAM_SHAPE),
  v.maxLength(LARGEST_TEAM, `it may hold ${LARGEST_TEAM} Pokémon at most`),
)

/** One of the game's items, by its id or its name. It becomes the id. */
export function itemIn({ items }: GameContent): v.GenericSchema<unknown, string> {
  return v.pipe(
    text,
    v.transform((name) => lookUpItemId(items, name) ?? name),
    v.picklist(items, ({ input }) => unknownItem(String(input), items)),
  )
}

function listedPokemon(value: unknown): unknown[] {
  return [value]
    .flat()
    .flatMap((one) => (typeof one === 'string' ? entriesOf(one).map(readPokemon) : one))
}

/** Text or a list of Pokémon, with an issue for each fault that the game or `further` finds. */
function pokemonList(
  { setup }: GameContent,
  further: (list: readonly ExactPokemon[]) => string[],
): v.GenericSchema<unknown, ExactPokemon[]> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue }) => {
      const list = listedPokemon(dataset.value) as ExactPokemon[]
      const faults =
        list.length > LARGEST_TEAM
          ? [`it may hold ${LARGEST_TEAM} Pokémon at most`]
          : [...list.flatMap((one) => faultsOfExact(setup, one)), ...further(list)]
      for (const message of new Set(faults)) addIssue({ message })
      return list
    }),
  )
}

function teamFaults(team: readonly ExactPokemon[]): string[] {
  if (team.length === 0) return ['it must hold a Pokémon']
  return team.flatMap((member) => {
    if (typeof member?.species !== 'string') return []
    if (member.egg) return 'an egg cannot fight'
    return member.level === undefined
      ? `${quote(member.species)} needs a level, as in "Pidgey 5"`
      : []
  })
}

/** A team that the game can field: `Pidgey 5, Rattata 6 @ Oran Berry`, or a list of `ExactPokemon` with levels. */
export function teamIn(game: GameContent): v.GenericSchema<unknown, Team> {
  return pokemonList(game, teamFaults) as v.GenericSchema<unknown, Team>
}

/** One Pokémon that the game can make: `Eevee 5 @ Oran Berry`, or an `ExactPokemon`. */
export function pokemonIn(game: GameContent): v.GenericSchema<unknown, ExactPokemon> {
  return v.pipe(
    pokemonList(game, ({ length }) => (length === 1 ? [] : ['it must be one Pokémon'])),
    v.transform(([pokemon]) => pokemon),
  )
}

/** What an opponent fields, and says before the battle and after losing it. */
export const OPPONENT = {
  team: v.pipe(members, v.nonEmpty('it must hold a Pokémon')),
  intro: text,
  defeat: text,
}

/** Where someone who challenges on sight looks, and how far. */
export const WATCH = {
  facing: v.pipe(
    v.optional(oneOf(Object.keys(DIRECTIONS) as Direction[]), 'south'),
    v.description('Which way they watch.'),
  ),
  sight: v.pipe(
    v.optional(wholeNumber(0), 0),
    v.description('How many cells ahead they see the player. With 0 they wait to be spoken to.'),
  ),
}
