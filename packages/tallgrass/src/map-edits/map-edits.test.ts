import { adventure } from 'tallgrass'
import { expect, test } from 'vitest'
import { surviveEdits } from './survive-edits.ts'

// 151 removes a roamer from under a save of format 1, whose Pokémon must not become the player's.
test.each([0, 1, 2, 3, 4, 151])('a saved Adventure survives the edits of seed %i', (seed) => {
  surviveEdits(seed)
})

test('a map that is taken out of a campaign is gone', () => {
  expect(adventure.generateArea('millbrook', 1)).toBeUndefined()
})
