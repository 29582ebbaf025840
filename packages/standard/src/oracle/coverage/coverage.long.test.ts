import { expect, it } from 'vitest'
import { BUILT_IN } from '../../built-in.ts'
import { describeMismatch } from '../report.ts'
import { whyIdle } from './idle.ts'
import { coveragePage } from './page.ts'
import { findWitness } from './witness.ts'

it('sees every move, ability and item act as in Showdown, and lists those that cannot act', async () => {
  const { moves, abilities, items } = BUILT_IN
  const findings = [...moves.all, ...abilities.all, ...items.all].map((entry) => {
    const direct = findWitness(entry)
    const witness = direct ?? (entry.kind === 'item' ? findWitness(entry, true) : undefined)
    return { entry, witness, acts: direct ? 'itself' : witness ? 'flung' : 'never' }
  })
  const mismatches = findings.filter(({ witness }) => witness?.difference)
  expect(mismatches.map(({ witness }) => describeMismatch(witness)).join('\n\n')).toBe('')
  const unexplained = findings.filter(
    ({ entry, acts }) => (acts === 'itself') === (whyIdle(entry) !== undefined),
  )
  expect(unexplained.map(({ entry, acts }) => `${entry.name}: ${acts}`)).toEqual([])
  await expect(coveragePage(findings)).toMatchFileSnapshot(
    '../../../../../docs/standard-coverage.md',
  )
})
