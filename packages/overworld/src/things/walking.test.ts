import { answer } from '@tallgrass/engine/testing'
import { expect, test } from 'vitest'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { bareGame, field } from '../testing/bare-game.ts'

const post = defineEncounter({ id: 'post', solid: true, system: ({ finish }) => finish() })

test('the edge and blocking terrain refuse a step, and say which', () => {
  const game = bareGame([], field([], { terrain: ['.~', '..'] }))
  expect(game.send('north').reason).toBe('That is the edge of the map.')
  expect(game.send('east').reason).toBe('The way is blocked: water.')
})

test('a ledge is jumped one way only', () => {
  const game = bareGame([], field([], { terrain: ['..', 'v.', '..'] }))
  expect(answer(game, 'south')[0]).toMatchObject({ how: 'jump', to: { x: 0, y: 2 } })
  expect(game.send('north').ok).toBe(false)
})

test.each([
  ['tiles', 0],
  ['plots', 1],
])('among %s, walking into a solid site meets it from x %i', (style, x) => {
  const game = bareGame(post, field([{ type: 'post', x: 1, y: 0 }], { style }))
  expect(answer(game, 'east')).toContainEqual(expect.objectContaining({ encounter: 'post' }))
  expect(game.view().trainer.x).toBe(x)
})
