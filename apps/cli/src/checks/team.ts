import { readTeams, type Team } from '@tallgrass/battle/teams'
import { counted } from '../output.ts'
import type { Finding, Subject } from './finding.ts'

function teamLines({ name, members }: Team): string[] {
  const lines = members.map(({ species, nickname, level, moves }, index) => {
    const title = nickname ? `${nickname} (${species})` : species
    return `${index + 1}. ${title}, level ${level}: ${moves.join(', ') || 'no moves'}`
  })
  return [name, ...lines]
}

export function checkTeam({ file, bytes }: Subject): Finding {
  const { teams, notices } = readTeams(bytes, file)
  const facts = { kind: 'team', teams }
  const lines = [`${file}: ${counted(teams.length, 'team')}`, ...teams.flatMap(teamLines)]
  return { facts, lines, notices }
}
