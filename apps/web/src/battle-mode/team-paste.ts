import { MAX_LEVEL } from '@tallgrass/battle/dex'
import { type Team, writeTeams } from '@tallgrass/battle/teams'
import {
  changeLineUp,
  dexRulesOf,
  type LineUp,
  lineUp,
  resolve,
  setTeam,
  type TeamIndex,
} from './line-up.ts'

const SIZES = [1, 3, 6] as const

/**
 * A team as it was picked or imported: whatever the rules and the team size leave out is kept, and
 * only a level of a Pokémon's own is stated.
 */
export function pasteOf(current: LineUp, team: TeamIndex): string {
  const picks = current.teams[team].filter((pick) => pick !== null)
  const members = picks.map((pick) => ({
    ...pick,
    moves: pick.moves ?? resolve(dexRulesOf(current), pick, current.level).set.moves,
    // The format's way to state no level.
    level: pick.level ?? MAX_LEVEL,
    levelStated: pick.level !== undefined,
  }))
  return writeTeams([{ name: '', members }])
}

/** How the paste differs from what will fight. */
export function pasteNotes(current: LineUp, team: TeamIndex): string[] {
  const rules = dexRulesOf(current)
  const picks = current.teams[team]
  const benched = picks.slice(current.size).flatMap((pick) => pick?.nickname ?? pick?.species ?? [])
  const unused = picks.flatMap((pick) => (pick ? resolve(rules, pick, current.level).notices : []))
  const size = `A team size of ${current.size} leaves out ${benched.join(', ')}.`
  const notes = [...(benched.length > 0 ? [size] : []), ...unused]
  return notes.length > 0 ? ['The paste has the whole team. In this battle:', ...notes] : []
}

/** A Pokémon whose paste states no level takes the battle's. The team size grows to fit. */
export function adoptTeam(index: TeamIndex, { members }: Team): void {
  const picks = members.map(({ species, moves, nickname, level, levelStated }) => ({
    species,
    nickname,
    moves: [...moves],
    level: levelStated ? level : undefined,
  }))
  setTeam(index, picks)
  if (picks.length > lineUp.value.size) {
    changeLineUp({ size: SIZES.find((size) => size >= picks.length) })
  }
}
