import { expect, it } from 'vitest'
import { mismatches } from './calculator/compare.ts'

it('equals @smogon/calc in all 16 rolls of 99.9% of 20,000 cases', () => {
  const unequal = mismatches(20_000, 2)
  console.log(`${unequal.length} of 20,000 cases differ.`)
  expect(unequal.length).toBeLessThanOrEqual(20)
})
