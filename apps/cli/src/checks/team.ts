import { lookUpSpecies, readTeams, type Team } from '@tallgrass/battle/league'
import { counted } from '../output.ts'
import type { Finding, Subject } from './finding.ts'

const MARKUP = /^\s*(<[?!a-z]|\{\s*")/
const GRID_ROW = /^\p{L}([\s,;]+\p{L})+[,;]*$/u
/** A move, a field, a held item, or a whole team packed into one line. */
const TEAM_LINE =
  /^[-~*•‐‑–—−]\s*\p{L}[\p{L} -]|^(Ability|EVs|IVs|Level|Tera Type):|\S ?@ ?\p{L}|\|.*\|\|/u

/** Whether a file that is no area was more likely meant as a team. */
export function isLikeTeam(text: string): boolean {
  const lines = text.split(/[\r\n]/).flatMap((line) => line.slice(0, 200).trim() || [])
  if (lines.length === 0 || MARKUP.test(text)) return false
  if (lines.some((line) => GRID_ROW.test(line))) return false
  const isSpecies = (line: string): boolean =>
    /\p{L}/u.test(line) && lookUpSpecies(/\((.{3,}?)\)/.exec(line)?.[1] ?? line) !== undefined
  const named = lines.filter((line) => line.startsWith('===') || isSpecies(line))
  return lines.some((line) => TEAM_LINE.test(line)) || named.length > lines.length / 2
}

function teamLines({ name, members }: Team): string[] {
  const lines = members.map(({ species, nickname, level, moves }, index) => {
    const title = nickname ? `${nickname} (${species})` : species
    return `${index + 1}. ${title}, level ${level}: ${moves.join(', ') || 'no moves'}`
  })
  return [name, ...lines]
}

export function checkTeam({ file, text }: Subject): Finding {
  const { teams, notices } = readTeams(text, file)
  const facts = { kind: 'team', teams }
  const lines = [`${file}: ${counted(teams.length, 'team')}`, ...teams.flatMap(teamLines)]
  return { facts, lines, notices }
}
