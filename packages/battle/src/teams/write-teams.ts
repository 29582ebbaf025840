import { Sets } from '@pkmn/sets'
import { MAX_LEVEL } from '@tallgrass/dex'
import type { PokemonSet } from '../factories/build.ts'
import type { Team } from './team.ts'

type Member = PokemonSet & { readonly levelStated?: boolean }

function writeMember({ species, nickname, level, moves, levelStated = true }: Member): string {
  const exported = Sets.exportSet({ species, name: nickname, level, moves: [...moves] })
  const lines = exported.split('\n').map((line) => line.trimEnd())
  // The library leaves out level 100, which would lose the fact that it was chosen.
  if (level === MAX_LEVEL && levelStated) lines.splice(1, 0, `Level: ${level}`)
  return lines.join('\n')
}

/** Joins what `write` makes of each Pokémon. A lone team without a name gets no header. */
export function writePaste<One>(
  teams: readonly Team<One>[],
  write: (member: One) => string,
): string {
  const sections = teams.map(({ name, members }, index) => {
    const header = name || teams.length > 1 ? `=== ${name || `Team ${index + 1}`} ===\n\n` : ''
    return header + members.map(write).join('')
  })
  return `${sections.join('').trimEnd()}\n`
}

/** Writes teams in Pokémon Showdown's paste format. A lone team without a name gets no header. */
export function writeTeams(teams: readonly Team<Member>[]): string {
  return writePaste(teams, writeMember)
}
