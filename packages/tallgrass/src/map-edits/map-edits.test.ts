import { test } from 'vitest'
import { surviveEdits } from './survive-edits.ts'

test.each([0, 1, 2, 3, 4, 5])('a saved Adventure survives the edits of seed %i', (seed) => {
  surviveEdits(seed)
})
