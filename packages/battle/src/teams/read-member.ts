import { printable, quoted } from '@tallgrass/areas'
import { findMove, findSpecies, MAX_LEVEL } from '@tallgrass/dex'
import { resolveMoveName, resolveSpeciesName } from '@tallgrass/dex/aliases'
import { MOST_MOVES } from '../factories/build.ts'
import { speciesSet } from '../factories/sets.ts'
import { mainline } from '../mainline/rules.ts'
import { equipmentOn, type Line, moveOn, readHeading } from './lines.ts'
import { checkName, notice, onLine, type Reading, readLevel } from './reading.ts'
import type { TeamMember } from './team.ts'

const LEVEL = /^level ?: ?(.*)$/i
const NICKNAME = /^nickname ?: ?(.*)$/i
const UNMODELLED =
  /^(ability|item|gender|nature|trait|evs|ivs|shiny|happiness|pokeball|hidden power|tera type|dynamax level|gigantamax) ?:|^(\p{L}+ nature|shiny|gigantamax)$/iu

/** Adds a move to those read so far, or else says why not. */
function addMove(reading: Reading, line: Line, who: string, text: string, moves: string[]): void {
  const [first, ...alternatives] = text.split(' / ')
  const known = resolveMoveName(first)
  const move = known ? known.found : onLine(reading, line, () => findMove(first))
  const say = (rest: string): void => notice(reading, line, `${who}: ${rest}`)
  if (alternatives.length > 0) say(`only the first of ${quoted(text)} is read.`)
  if (!move) say(`${known?.name} is not in this game, and is left out.`)
  else if (move.support === 'unsupported') say(`${move.name} is not supported, and is left out.`)
  else if (moves.includes(move.name)) say(`${move.name} is listed twice, and is kept once.`)
  else if (moves.length === MOST_MOVES) say(`${move.name} is a fifth move, and is left out.`)
  else {
    moves.push(move.name)
    if (move.support === 'partial') say(`${first} works without ${move.lacks}.`)
  }
}

/** Reads one Pokémon: its heading, then its details and moves in any order. */
export function readMember(reading: Reading, [top, ...details]: readonly Line[]): TeamMember {
  const heading = readHeading(top.text)
  const known = resolveSpeciesName(heading.species)
  const species = known?.found ?? onLine(reading, top, () => findSpecies(heading.species))
  let nickname = checkName(reading, top, heading.nickname)
  const who = species.name
  const ignored = [
    ...(heading.item ? [`Item: ${heading.item}`] : []),
    ...(heading.gender ? [`Gender: ${heading.gender}`] : []),
  ]
  const moves: string[] = []
  let stated: number | undefined
  if (known && known.name !== who)
    notice(reading, top, `the form ${printable(known.name)} becomes its base species, ${who}.`)
  for (const line of details) {
    const move = moveOn(line.text)
    const level = LEVEL.exec(line.text)?.[1]
    const name = NICKNAME.exec(line.text)?.[1]
    const equipment = equipmentOn(line.text)
    if (move === '') continue
    if (move) addMove(reading, line, who, move, moves)
    else if (equipment) ignored.push(...equipment)
    else if (name !== undefined) nickname = checkName(reading, line, name)
    else if (level !== undefined) {
      if (stated) notice(reading, line, `${who}: this level replaces the earlier ${stated}.`)
      stated = readLevel(reading, line, level)
    } else if (UNMODELLED.test(line.text)) ignored.push(line.text)
    else notice(reading, line, `${who}: ${quoted(line.text)} was not understood, and is left out.`)
  }
  if (ignored.length > 0) {
    notice(
      reading,
      top,
      `${who}: not modelled outside the Standard rules, and left out: ${ignored.map(quoted).join(', ')}.`,
    )
  }
  const level = stated ?? MAX_LEVEL
  if (moves.length === 0) {
    moves.push(...speciesSet(mainline, species.number, level).moves)
    const taken = moves.join(', ') || 'Struggle'
    notice(reading, top, `${who} has no move that can be played, so it uses ${taken}.`)
  }
  const named = nickname !== '' && nickname !== who
  return { species: who, level, moves, ...(named && { nickname }), levelStated: Boolean(stated) }
}
