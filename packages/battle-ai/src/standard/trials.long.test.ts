import { expect, it } from 'vitest'
import { comparePromises } from '../hint/follow-hints.ts'
import { followStandardHints, playStandardPairings } from './trials.ts'

it('has the expert win 85% of 100 battles against normal', () => {
  const strategies = ['expert', 'normal'] as const
  const { wins } = playStandardPairings({ strategies, teams: 6, battles: 100, seed: 1 })
  expect(wins[0]).toBeGreaterThanOrEqual(85)
})

it("keeps Hint's promises against normal to within 10 points", () => {
  const battles = followStandardHints({ opponent: 'normal', battles: 60, seed: 2, handicap: 12 })
  const { promised, won } = comparePromises(battles, () => true)
  expect(Math.abs(promised - won)).toBeLessThanOrEqual(10)
})
