import { decodeText, FileError, printable, quoted, WRONG_ENCODING } from '@tallgrass/areas'
import { nearestSpecies } from '@tallgrass/dex'
import { resolveSpeciesName } from '@tallgrass/dex/aliases'
import { LARGEST_TEAM } from '../factories/sets.ts'
import { isDetail, type Line, namesPokemon, readHeading } from './lines.ts'
import { notice, type Reading, refusal } from './reading.ts'
import { splitPaste, type TeamLines } from './split-paste.ts'
import type { Team, TeamFile } from './team.ts'

/** Enough for a backup of a thousand teams, and small enough to read at once. */
const LONGEST_PASTE = 2 ** 21
const LONGEST_LINE = 1000
const EXPORT_HINT = "Paste a team as Pokémon Showdown's Import/Export shows it."

/** Makes one rule set's Pokémon of a heading and the lines under it. */
export type MemberReader<Member> = (reading: Reading, block: readonly Line[]) => Member

function checkSize(text: string, file: string): void {
  if (text.length > LONGEST_PASTE) {
    throw FileError.at({ file }, `a paste is limited to ${LONGEST_PASTE} characters. Split it up.`)
  }
  const index = text.split(/\r\n?|\n/).findIndex((line) => line.length > LONGEST_LINE)
  if (index < 0) return
  const reason = `this line is over the limit of ${LONGEST_LINE} characters. ${EXPORT_HINT}`
  throw FileError.at({ file, line: index + 1 }, reason)
}

/** Reads `=== [format] Name ===`. */
function readTitle(reading: Reading, header: Line): string {
  const title = header.text.replace(/^=+ ?| ?=+$/g, '')
  const [, format, name = title] = /^\[([^\]]*)\] ?(.*)$/.exec(title) ?? []
  if (format) notice(reading, header, `the format ${quoted(format)} is not modelled.`)
  return printable(name)
}

/** Text with neither a species nor any detail is a title or a remark, not a misspelt Pokémon. */
function isRemark(block: readonly Line[]): boolean {
  if (namesPokemon(block[0].text)) return false
  return !block.slice(1).some(({ text }) => isDetail(text)) && !block[0].text.includes('@')
}

/** The name of a Pokémon that Showdown has and this game lacks, if the line names one. */
function absentOn({ text }: Line): string | undefined {
  const known = resolveSpeciesName(readHeading(text).species)
  return known?.found ? undefined : known?.name
}

function readTeam<Member>(
  reading: Reading,
  { header, blocks, doubtful }: TeamLines,
  fallback: string,
  readMember: MemberReader<Member>,
): Team<Member> {
  const name = (header && readTitle(reading, header)) || fallback
  const members = []
  if (doubtful)
    notice(
      reading,
      doubtful,
      `"---" parts the Pokémon of one team here. To part teams, use a longer line.`,
    )
  for (const block of blocks) {
    const [top] = block
    if (top.text.split('|').length > 8) {
      throw refusal(reading, top, `this is a packed team. ${EXPORT_HINT}`)
    }
    const absent = absentOn(top)
    if (absent) notice(reading, top, `${absent} is not in this game, and is left out.`)
    else if (isRemark(block)) {
      for (const line of block) {
        notice(reading, line, `${quoted(line.text)} names no Pokémon, and is left out.`)
      }
    } else if (members.length < LARGEST_TEAM) members.push(readMember(reading, block))
    else notice(reading, top, `a team holds ${LARGEST_TEAM}, so ${quoted(top.text)} is left out.`)
  }
  if (header && members.length === 0)
    notice(reading, header, 'this team is empty, and is left out.')
  return { name, members }
}

/**
 * Parts a paste into teams and Pokémon, and hands each Pokémon to `readMember`.
 * Throws a `FileError` for a paste that is too large, is packed, or has no Pokémon at all.
 */
export function readPaste<Member>(
  source: string | Uint8Array,
  file: string,
  readMember: MemberReader<Member>,
): TeamFile<Member> {
  const text = typeof source === 'string' ? source : decodeText(source, file)
  if (text.includes('\0')) throw FileError.at({ file }, WRONG_ENCODING)
  checkSize(text, file)
  const reading: Reading = { file, notices: [] }
  const sections = splitPaste(text)
  const teams: Team<Member>[] = []
  for (const section of sections) {
    const team = readTeam(reading, section, `Team ${teams.length + 1}`, readMember)
    if (team.members.length > 0) teams.push(team)
  }
  if (teams.length > 0) return { teams, notices: reading.notices }
  // With nothing else to go on, the first line may be a misspelt Pokémon.
  const first = sections.flatMap(({ blocks }) => blocks)[0]
  const absent = first && absentOn(first[0])
  if (absent)
    throw refusal(
      reading,
      first[0],
      `${absent} is not in this game, and there is no other Pokémon here.`,
    )
  if (first && nearestSpecies(readHeading(first[0].text).species)) readMember(reading, first)
  throw FileError.at({ file }, `there is no Pokémon here. ${EXPORT_HINT}`)
}
