import { expect, it } from 'vitest'
import { sweep } from './report.ts'
import type { TeamMaker } from './teams.ts'

/** No fault was mended with the help of these. */
const UNSEEN_SEED = 1_000_000
const BATCHES = 20
const BATTLES_A_BATCH = 500

/** Where some are known to differ, the share of other seeds' battles that may. */
const MOST_DIFFERING = 0.02

/**
 * Declares the tests of 10,000 battles. Each kind of team has a file, so that both run at once.
 * `known` are the seeds whose battles differ: docs/standard.md says how.
 */
export function sweepLong(
  makeTeam: TeamMaker,
  firstSeed?: string,
  known: readonly number[] = [],
): void {
  const start = Number(firstSeed ?? UNSEEN_SEED)
  const firsts = Array.from({ length: BATCHES }, (_, at) => start + at * BATTLES_A_BATCH)
  const allowed = firstSeed && known.length > 0 ? MOST_DIFFERING * BATTLES_A_BATCH : 0
  it.each(firsts)('plays as Showdown does from seed %i', (first) => {
    const { steps, mismatches } = sweep(makeTeam, first, BATTLES_A_BATCH, known)
    expect(mismatches.length, mismatches.join('\n\n')).toBeLessThanOrEqual(allowed)
    if (mismatches.length > 0) console.log(mismatches.join('\n\n'))
    expect(steps).toBeGreaterThan(BATTLES_A_BATCH * 30)
  })
}
