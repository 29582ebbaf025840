// Enough of valibot for most types, so that an author need not import it.
import { findStrategy } from '@tallgrass/battle-ai'
import type { GameContent } from '@tallgrass/overworld'
import * as v from 'valibot'
import type { Team } from '../creatures/exact-pokemon.ts'
import { itemIn, nameFor, teamIn, text, wholeNumber } from './property.ts'

type Schema<T> = v.GenericSchema<unknown, T>

/** A type's `properties`, from a schema for each. */
export function shape<const E extends v.ObjectEntries>(entries: E): v.ObjectSchema<E, undefined> {
  return v.object(entries)
}

/** One that a map may leave out. It is then `otherwise`, or undefined. */
export function optional<T>(schema: Schema<T>): v.OptionalSchema<Schema<T>, undefined>
export function optional<T>(
  schema: Schema<T>,
  otherwise: T,
): v.OptionalSchema<Schema<T>, NonNullable<unknown>>
export function optional<T>(schema: Schema<T>, otherwise?: T): unknown {
  return v.optional(schema, otherwise)
}

/** Says what a property is for, in the reference of a campaign's classes. */
export function about<S extends v.GenericSchema>(description: string, schema: S): S {
  return v.pipe(schema, v.description(description)) as unknown as S
}

const YES_OR_NO = 'it must be true or false'

/** True or false. The words `yes` and `no` count too. */
export const yesOrNo: Schema<boolean> = v.pipe(
  text,
  v.regex(/^\s*(true|false|yes|no)\s*$/i, YES_OR_NO),
  v.transform((word) => /true|yes/i.test(word)),
  v.metadata({ tiled: 'bool' }),
)

/** A map, or `map#object`. `check` finds one that the game lacks. */
export const place: Schema<string> = v.pipe(text, v.metadata({ names: 'place' }))

/** A knot of the story. `check` finds one that the game lacks. */
export const knot: Schema<string> = v.pipe(text, v.metadata({ names: 'knot' }))

/** A list, or text with a line for each. */
export const lines: Schema<string[]> = v.pipe(
  v.unknown(),
  v.transform((value) =>
    typeof value === 'string' ? value.split(/\r?\n/).filter((line) => line.trim()) : [value].flat(),
  ),
  v.array(text),
)

/** A list of the game's items, or text that parts them by commas or lines. */
export function itemsIn(game: GameContent): Schema<string[]> {
  return v.pipe(
    v.unknown(),
    v.transform((value) =>
      typeof value === 'string'
        ? value
            .split(/[,;\n]/)
            .map((one) => one.trim())
            .filter(Boolean)
        : [value].flat(),
    ),
    v.array(itemIn(game)),
  )
}

/** So many of an item: `Potion x2`, or an `item` and a `count`. */
export function giftIn(game: GameContent): Schema<{ item: string; count: number }> {
  const fromText = (value: unknown): unknown => {
    const [, item, count] =
      typeof value === 'string' ? (/^(.*?)(?:\s+[x×]?\s*(\d+))?$/s.exec(value.trim()) ?? []) : []
    return item === undefined ? value : { item, count }
  }
  return v.pipe(
    v.unknown(),
    v.transform(fromText),
    v.object(
      { item: itemIn(game), count: v.optional(wholeNumber(1), 1) },
      'it must have an "item" and a "count"',
    ),
  )
}

/** How an opponent plays, sounds and pays. */
export const TACTICS = {
  strategy: about(
    'How it plays: `random`, `easy`, `normal`, `aggressive`, `defensive` or `expert`.',
    optional(nameFor(findStrategy)),
  ),
  music: about("The battle's tune.", optional(text)),
  prize: about('What it pays for a win; by its levels unless given.', optional(wholeNumber(0))),
}

/** What a site needs if a scene is to battle it. */
export function battlerIn(game: GameContent): typeof TACTICS & {
  team: v.OptionalSchema<Schema<Team>, undefined>
  defeat: v.OptionalSchema<Schema<string>, undefined>
} {
  return {
    team: about('What it fields, if a scene has the player battle it.', optional(teamIn(game))),
    defeat: about('What it says on losing that battle.', optional(text)),
    ...TACTICS,
  }
}
