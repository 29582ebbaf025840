import { defineComponent, spawn } from '@tallgrass/engine'
import { expect, test } from 'vitest'
import { bareGame } from '../testing/bare-game.ts'
import { walk } from '../testing/walk.ts'

const Kept = defineComponent('Kept', { note: 'string' })

/** How many characters of its save a step writes afresh, in a game of this size. */
function writtenByStep(size) {
  const game = bareGame({ id: 'keeper', components: [Kept] })
  game.edit((world) => {
    for (let index = 0; index < size; index++) spawn(world, Kept.with({ note: `Number ${index}` }))
  })
  for (let lap = 0; lap < size; lap++) walk(game, 'east', 'west')
  const before = new Set(game.saveParts())
  walk(game, 'south')
  return game
    .saveParts()
    .filter((part) => !before.has(part))
    .join('').length
}

// The open piece of the history is up to 4,096 of these, wherever it happens to stand.
test.each([30, 300, 3000])(
  'a step writes under 6,000 characters with %i entities and laps',
  (size) => {
    expect(writtenByStep(size)).toBeLessThan(6000)
  },
)
