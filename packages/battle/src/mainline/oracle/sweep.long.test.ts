import { describe, expect, it } from 'vitest'
import { compare } from './compare.ts'
import { isOdd, randomScript } from './random-scripts.ts'
import { FULL_MOVES, SITUATIONS, scriptsFor } from './situations.ts'

const BATCHES = 20
const BATTLES_A_BATCH = 500

/** A move with no rule of its own meets each situation once, with the lucks and speeds in turn. */
function scriptsOf(move) {
  return SITUATIONS.flatMap((situation, index) => {
    const scripts = scriptsFor(move, situation)
    return isOdd(move) ? scripts : scripts[(move.id + index) % scripts.length]
  })
}

function expectAgreement(scripts) {
  const results = scripts.map((script) => compare(script))
  expect(results.flatMap(({ difference }) => difference ?? []).slice(0, 3)).toEqual([])
  // Speed ties cut battles short, and must not cut all of them.
  expect(results.reduce((sum, { turns }) => sum + turns, 0)).toBeGreaterThan(scripts.length)
}

describe('Mainline plays as Showdown does', () => {
  it.each(FULL_MOVES)('$name, in every situation', (move) => {
    expectAgreement(scriptsOf(move))
  })

  it.each(Array.from({ length: BATCHES }, (_, batch) => batch * BATTLES_A_BATCH))(
    'in the random battles from seed %i',
    (first) => {
      expectAgreement(Array.from({ length: BATTLES_A_BATCH }, (_, i) => randomScript(first + i)))
    },
  )
})
