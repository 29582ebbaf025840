import { expect, it } from 'vitest'
import { sweep } from './report.ts'
import type { TeamMaker } from './teams.ts'

/** No fault was mended with the help of these. */
const UNSEEN_SEED = 1_000_000
const BATCHES = 20
const BATTLES_A_BATCH = 500

/** Declares the tests of 10,000 battles. Each kind of team has a file, so that both run at once. */
export function sweepLong(makeTeam: TeamMaker, firstSeed?: string): void {
  const start = Number(firstSeed ?? UNSEEN_SEED)
  const firsts = Array.from({ length: BATCHES }, (_, at) => start + at * BATTLES_A_BATCH)
  it.each(firsts)('plays as Showdown does from seed %i', (first) => {
    const { steps, mismatches } = sweep(makeTeam, first, BATTLES_A_BATCH)
    expect(mismatches.join('\n\n')).toBe('')
    expect(steps).toBeGreaterThan(BATTLES_A_BATCH * 30)
  })
}
