// What one line of a paste says.
import { Sets } from '@pkmn/sets'
import { resolveSpeciesName } from '@tallgrass/dex/aliases'

export interface Line {
  readonly number: number
  readonly text: string
}

/** Zero-width and other invisible characters, but not a joiner inside an emoji. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu
const UNTIDY = /[^ -~]| {2}\S/
/** Word processors turn a move's hyphen into a dash or a bullet. */
const BULLET = /^([-~*•‐‑–—−]|move ?:)\s*/i
const FIELD = /^[\p{L} ]+:|^\p{L}+ nature$|^(shiny|gigantamax)$/iu
/** Showdown's newer client gives `[Ability] @ Item` a line of its own. Either half may be missing. */
const EQUIPMENT = /^(?:\[([^\]]*)\])? ?(?:@ ?(.*))?$/
const PLACEHOLDER = /^\(?(select ability|no ability|no item)\)?$/i
/** The lines that make up most of a paste, told at a glance since looking up a name is slow. */
const USUAL_DETAIL = /^(- |Ability: |Level: |[EI]Vs: |Tera Type: )[^(]*$|^[A-Z][a-z]+ Nature$/
/** It has the shape of `Nickname (Species)`. */
const AS_ONE = /^(ability|trait) ?: ?as one ?\(/i
/** As in `1. Pikachu`. */
const NUMBERING = /^\d{1,2}[.)] ?(?=\p{L})/u

export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text.trim()
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim()
}

/** The name on a move's line, which is empty for an empty slot; undefined for any other line. */
export function moveOn(text: string): string | undefined {
  if (!BULLET.test(text)) return undefined
  return text.replace(BULLET, '').replace(/^(\(?no move\)?|[-–—]+)$/i, '')
}

/** What a line of the form `[Ability] @ Item` holds, as the older format would say it. */
export function equipmentOn(text: string): string[] | undefined {
  const match = EQUIPMENT.exec(text)
  if (!match) return undefined
  return Object.entries({ Ability: match[1], Item: match[2] }).flatMap(([field, value]) =>
    value && !PLACEHOLDER.test(value) ? `${field}: ${value}` : [],
  )
}

export interface Heading {
  readonly species: string
  readonly nickname: string
  readonly gender?: string
  readonly item?: string
}

/** Reads `Nickname (Species) (M) @ Item`. */
export function readHeading(text: string): Heading {
  // The library takes a line with a bar for a packed team, so a bar is hidden from it.
  const spaced = text.replace(/ ?@ ?(?=[^@()]*$)/, ' @ ').replace(/ ?\((?=[^()]*\))/g, ' (')
  const set = Sets.importSet(spaced.replaceAll('|', '\uffff'))
  return {
    species: (set?.species ?? '')
      .replaceAll('\uffff', '|')
      .replace(NUMBERING, '')
      .replace(/^species ?: ?/i, ''),
    nickname: (set?.name ?? '').replaceAll('\uffff', '|'),
    gender: set?.gender,
    item: set?.item,
  }
}

function isSpecies(name: string): boolean {
  return /\p{L}/u.test(name) && resolveSpeciesName(name) !== undefined
}

export function namesPokemon(text: string): boolean {
  if (USUAL_DETAIL.test(text) || AS_ONE.test(text)) return false
  if (moveOn(text) !== undefined && !text.includes('(')) return false
  // An ability may share its name with an alias.
  if (/^\[[^\]]*\]( ?@|$)/.test(text)) return false
  return isSpecies(readHeading(text).species)
}

/** The names on a line such as `Mew, Ditto / Eevee`, if it lists species and nothing else. */
export function speciesListedOn(text: string): string[] | undefined {
  if (USUAL_DETAIL.test(text)) return undefined
  const names = text.split(/[,;/]/).flatMap((name) => name.trim() || [])
  const isList = names.length > 1 && moveOn(text) === undefined && names.every(isSpecies)
  return isList && !namesPokemon(text) ? names : undefined
}

/** Whether a line that names no Pokémon says something about one. */
export function isDetail(text: string): boolean {
  return moveOn(text) !== undefined || FIELD.test(text) || equipmentOn(text) !== undefined
}
