// The names that a paste may use for moves, abilities and items.
import { DexError, nameKey, quote } from '@tallgrass/dex'
import { resolveMoveName } from '@tallgrass/dex/aliases'
import {
  ABILITY_FACTS,
  ITEM_FACTS,
  MOVE_FACTS,
  NameIndex,
  suggestion,
} from '@tallgrass/dex/standard'
import { STANDARD_ALIASES as ALIASES } from '@tallgrass/dex/standard/aliases'
import { NO_ABILITY } from './set.ts'

/** The names of an author's own moves, abilities and items. */
export interface ExtraNames {
  readonly moves?: readonly string[]
  readonly abilities?: readonly string[]
  readonly items?: readonly string[]
}

/** A name in its canonical spelling. */
export interface Meaning {
  readonly name: string
  /** Set if only Showdown has it: why the Standard rules do not, as the rest of a sentence. */
  readonly absence?: string
}

/** Each throws a `DexError` for a name that nobody knows. */
export type Vocabulary = Record<keyof ExtraNames, (text: string) => Meaning>

export const ABSENT = 'is not in the Standard rules'
export const needs = (what: string): string => `needs ${what}, which the Standard rules lack`

function absent(names: readonly string[], absence: string): Meaning[] {
  return names.map((name) => ({ name, absence }))
}

function present(names: readonly string[]): Meaning[] {
  return names.map((name) => ({ name }))
}

function aliasIn(table: Readonly<Record<string, string>>): (text: string) => string | undefined {
  const names = new Map(
    Object.entries(table).flatMap(([name, keys]) => keys.split(' ').map((key) => [key, name])),
  )
  return (text) => names.get(nameKey(text))
}

function moveAlias(text: string): string | undefined {
  const known = resolveMoveName(text)
  return known?.found?.name ?? known?.name
}

function lookUpIn(
  noun: string,
  meanings: readonly Meaning[],
  aliasOf: (text: string) => string | undefined,
): (text: string) => Meaning {
  const byName = new Map(meanings.map((meaning) => [meaning.name, meaning]))
  const byKey = new NameIndex(meanings)
  return (text) => {
    const listed = byName.get(text) ?? byKey.get(text)
    if (listed) return listed
    const name = aliasOf(text)
    if (name) return byName.get(name) ?? { name, absence: ABSENT }
    throw new DexError(`No ${noun} is called ${quote(text)}. ${suggestion(byKey.nearest(text))}`)
  }
}

function createVocabulary({ moves = [], abilities = [], items = [] }: ExtraNames): Vocabulary {
  // Of two with the same name the later counts, so that an author can supply what is absent.
  const allMoves = [
    ...absent(ALIASES.zMoves, needs('Z-Moves')),
    ...absent(ALIASES.maxMoves, needs('Dynamax')),
    ...present([...Object.keys(MOVE_FACTS), ...moves]),
  ]
  const allAbilities = [
    ...absent(ALIASES.absentAbilities, ABSENT),
    ...present([NO_ABILITY, ...Object.keys(ABILITY_FACTS), ...abilities]),
  ]
  const allItems = [
    ...absent(ALIASES.absentItems, ABSENT),
    ...absent(ALIASES.megaStones, needs('Mega Evolution')),
    ...absent(ALIASES.zCrystals, needs('Z-Moves')),
    ...present([...Object.keys(ITEM_FACTS), ...items]),
  ]
  return {
    moves: lookUpIn('move', allMoves, moveAlias),
    abilities: lookUpIn('ability', allAbilities, aliasIn(ALIASES.abilities)),
    items: lookUpIn('item', allItems, aliasIn(ALIASES.items)),
  }
}

const vocabularies = new WeakMap<ExtraNames, Vocabulary>()

/** Made once for each `extra`, since that takes longer than reading a paste. */
export function vocabularyWith(extra: ExtraNames): Vocabulary {
  const vocabulary = vocabularies.get(extra) ?? createVocabulary(extra)
  vocabularies.set(extra, vocabulary)
  return vocabulary
}
