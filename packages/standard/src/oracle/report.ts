import { writeStandardTeams } from '../sets/write-teams.ts'
import { type Comparison, compareRandom } from './compare.ts'
import { shrink } from './shrink.ts'
import type { TeamMaker } from './teams.ts'

/** What differs, the shortest line for `tallgrass simulate` that shows it, and both accounts. */
export function describeMismatch(mismatch: Comparison): string {
  const { teams, steps, difference, logs = [] } = shrink(mismatch)
  const pastes = teams.map((members) => writeStandardTeams([{ name: '', members }]))
  return [difference, JSON.stringify({ teams: pastes, steps }), ...logs].join('\n\n')
}

export interface Sweep {
  /** How many steps were compared. */
  readonly steps: number
  readonly mismatches: readonly string[]
}

/** Compares the random battles of so many seeds. Those `known` to differ are not reported. */
export function sweep(
  makeTeam: TeamMaker,
  first: number,
  battles: number,
  known: readonly number[] = [],
): Sweep {
  let steps = 0
  const mismatches: string[] = []
  for (let seed = first; seed < first + battles; seed++) {
    const comparison = compareRandom(makeTeam, seed)
    steps += comparison.steps.length
    if (comparison.difference && !known.includes(seed))
      mismatches.push(`Seed ${seed}\n${describeMismatch(comparison)}`)
  }
  return { steps, mismatches }
}
