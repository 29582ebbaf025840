import { decodeText } from '@tallgrass/areas'
import { findRules, MAX_LEVEL } from '@tallgrass/battle/dex'
import { readTeams, type Team, type TeamFile, writeTeams } from '@tallgrass/battle/teams'
import { readAs } from '@tallgrass/files'
import { ADVICE } from '../files/advice.ts'
import { type LineUp, resolve, type TeamIndex, type TeamPick } from './line-up.ts'

/**
 * A team as it was picked or imported: whatever the rules and the team size leave out is kept, and
 * only a level of a Pokémon's own is stated.
 */
export function pasteOf(current: LineUp, team: TeamIndex): string {
  const picks = current.teams[team].filter((pick) => pick !== null)
  const members = picks.map((pick) => ({
    ...pick,
    moves: pick.moves ?? resolve(findRules(current.rules), pick, current.level).set.moves,
    // The format's way to state no level.
    level: pick.level ?? MAX_LEVEL,
    levelStated: pick.level !== undefined,
  }))
  return writeTeams([{ name: '', members }])
}

/** How the paste differs from what will fight. */
export function pasteNotes(current: LineUp, team: TeamIndex): string[] {
  const rules = findRules(current.rules)
  const picks = current.teams[team]
  const benched = picks.slice(current.size).flatMap((pick) => pick?.nickname ?? pick?.species ?? [])
  const unused = picks.flatMap((pick) => (pick ? resolve(rules, pick, current.level).notices : []))
  const size = `A team size of ${current.size} leaves out ${benched.join(', ')}.`
  const notes = [...(benched.length > 0 ? [size] : []), ...unused]
  return notes.length > 0 ? ['The paste has the whole team. In this battle:', ...notes] : []
}

/** Reads a paste or a file. What is of another kind is refused as that. */
export function readPaste(source: string | Uint8Array, file: string): TeamFile {
  const offer = { file, source, wanted: ['team'], advice: ADVICE } as const
  return readAs(offer, () =>
    readTeams(typeof source === 'string' ? source : decodeText(source, file), file),
  )
}

/** A Pokémon whose paste states no level takes the battle's. */
export function picksOf({ members }: Team): TeamPick[] {
  return members.map(({ species, moves, nickname, level, levelStated }) => ({
    species,
    nickname,
    moves: [...moves],
    level: levelStated ? level : undefined,
  }))
}
