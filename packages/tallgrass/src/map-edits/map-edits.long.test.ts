import { expect, test } from 'vitest'
import { surviveEdits } from './survive-edits.ts'

const SEEDS = Array.from({ length: 100 }, (_, index) => 100 + index)
const notices = []

test.each(SEEDS)('a saved Adventure survives the edits of seed %i', (seed) => {
  notices.push(...surviveEdits(seed))
})

test.each(['The place where you stood', 'What you were in the middle of'])(
  'the edits reach the case: %s',
  (notice) => expect(notices).toContainEqual(expect.stringContaining(notice)),
)
