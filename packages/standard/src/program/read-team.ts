import type { Definition } from '../define/define.ts'
import { readStandardTeams } from '../sets/read-teams.ts'
import type { StandardSet } from '../sets/set.ts'
import type { ExtraNames } from '../sets/vocabulary.ts'

/** The names of these moves, abilities and items, for `readStandardTeams` to allow in a paste. */
export function extraNames(definitions: readonly Definition[]): ExtraNames {
  const named = (kind: string): string[] =>
    definitions.flatMap(({ defines }) => (defines.kind === kind ? defines.name : []))
  return { moves: named('move'), abilities: named('ability'), items: named('item') }
}

/** The first team of a paste. */
export function readTeam(
  paste: string,
  place: string,
  extra: ExtraNames | undefined,
): { sets: readonly StandardSet[]; notices: string[] } {
  const { teams, notices } = readStandardTeams(paste, place, extra)
  const others = teams.length > 1 ? [`${place}: only the first team of its paste plays.`] : []
  return { sets: teams[0].members, notices: [...notices, ...others] }
}
