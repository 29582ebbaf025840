import { expect, test } from 'vitest'
import { bareGame, field } from '../testing/bare-game.ts'
import { defineEncounter } from './define-encounter.ts'

const weed = (appears, solid = false) =>
  defineEncounter({ id: 'weed', appears, solid, system: ({ finish }) => finish() })
const cellsOf = (game) => game.view().area.things.map(({ x, y }) => `${x},${y}`)

test('sites fill free cells that can be reached, never the start', () => {
  const area = field([], { terrain: ['...~.'] })
  expect(cellsOf(bareGame(weed({ perArea: 9 }), area))).toEqual(['1,0', '2,0'])
})

test('"where" narrows the cells, and an area can opt out', () => {
  const picky = weed({ perArea: 3, where: (_area, { x, y }) => x === 4 && y === 2 })
  expect(cellsOf(bareGame(picky))).toEqual(['4,2'])
  expect(cellsOf(bareGame(picky, field([], { properties: { scatter: false } })))).toEqual([])
})

test('a solid site is put only where it cannot block the way', () => {
  const boulder = weed({ perArea: 5 }, true)
  expect(cellsOf(bareGame(boulder, field([], { terrain: ['......'] })))).toEqual([])
  const yard = field([], { terrain: ['.....', '~~...', '~~...'] })
  expect(cellsOf(bareGame(boulder, yard))).toEqual(['3,1'])
})
