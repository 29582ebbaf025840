import { expect, it } from 'vitest'
import { followStandardHints } from './follow-hints.ts'

/** The turn at which a battle that cannot end is drawn. */
const DRAWN_AT = 1000

it('never leads into an endless exchange of switches with the expert', () => {
  const battles = followStandardHints({ opponent: 'expert', battles: 40, seed: 7, handicap: 10 })
  expect(Math.max(...battles.map(({ promises }) => promises.length))).toBeLessThan(DRAWN_AT)
})
