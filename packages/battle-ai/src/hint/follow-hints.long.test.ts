import { expect, it } from 'vitest'
import { STRATEGIES } from '../strategies/registry.ts'
import { comparePromises, followHints } from './follow-hints.ts'

/** The share won has a standard error of 2.5 points at most. */
const BATTLES = 400

it.each(STRATEGIES.map(({ id }) => id))(
  'keeps its opening promises one on one against %s',
  (opponent) => {
    const battles = followHints({ opponent, battles: BATTLES, seed: 5 })
    const { promised, won } = comparePromises(battles, (_, index) => index === 0)
    expect(Math.abs(promised - won)).toBeLessThan(12)
  },
)
