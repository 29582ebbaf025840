import { Sets } from '@pkmn/sets'
import { baseOfForm, lookUpSpecies } from '@tallgrass/dex'

export interface Line {
  readonly number: number
  readonly text: string
}

/** The lines of one team: its header's title, if any, and a block for each Pokémon. */
export interface TeamLines {
  readonly header?: Line
  readonly blocks: Line[][]
}

/** Zero-width and other invisible characters, but not a joiner inside an emoji. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu
/** Word processors turn a move's hyphen into a dash or a bullet. */
const BULLET = /^[-~*•‐‑–—−]\s*/
const FIELD = /^[\p{L} ]+:|^\p{L}+ nature$/iu

function tidy(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim()
}

/** The name on a move's line, or undefined for any other line. */
export function moveOn(text: string): string | undefined {
  return BULLET.test(text) ? text.replace(BULLET, '') : undefined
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
    species: (set?.species ?? '').replaceAll('\uffff', '|'),
    nickname: (set?.name ?? '').replaceAll('\uffff', '|'),
    gender: set?.gender,
    item: set?.item,
  }
}

export function namesPokemon(text: string): boolean {
  if (moveOn(text) !== undefined && !text.includes('(')) return false
  const { species } = readHeading(text)
  return /\p{L}/u.test(species) && Boolean(lookUpSpecies(species) ?? baseOfForm(species))
}

export function isDetail(text: string): boolean {
  return !namesPokemon(text) && (moveOn(text) !== undefined || FIELD.test(text))
}

/** Blank lines get lost and doubled in transit, so what a line says counts for more than they do. */
export function splitPaste(text: string): TeamLines[] {
  const teams: TeamLines[] = [{ blocks: [] }]
  let afterGap = true
  for (const [index, raw] of text.split(/\r\n|[\r\n\u2028\u2029]/).entries()) {
    const line = { number: index + 1, text: tidy(raw) }
    const { blocks } = teams[teams.length - 1]
    const blank = /^(-{3,})?$/.test(line.text)
    const header = line.text.startsWith('===')
    if (header) teams.push({ header: line, blocks: [] })
    else if (!blank) {
      const begins =
        namesPokemon(line.text) || (!isDetail(line.text) && (afterGap || line.text.includes(' @ ')))
      if (begins || blocks.length === 0) blocks.push([line])
      else blocks[blocks.length - 1].push(line)
    }
    afterGap = blank || header
  }
  return teams
}
