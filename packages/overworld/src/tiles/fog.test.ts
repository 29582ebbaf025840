import { answer } from '@tallgrass/engine/testing'
import { expect, test } from 'vitest'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { setSprite } from '../encounter/sites.ts'
import { moveTo } from '../index.ts'
import { bareGame, field, reloaded } from '../testing/bare-game.ts'

const terrainOf = (game) => game.view().area.terrain

test('a plot is revealed only by standing on it', () => {
  const game = bareGame([], field([], { style: 'plots', width: 3, height: 2 }))
  expect(terrainOf(game)).toEqual(['.??', '???'])
  expect(answer(game, 'east')).toContainEqual({
    type: 'revealed',
    cells: [{ x: 1, y: 0 }],
    terrain: '.',
  })
  expect(answer(game, 'west').map(({ type }) => type)).toEqual(['moved'])
  expect(terrainOf(game)).toEqual(['..?', '???'])
})

test('among tiles, sight has a range, crosses water and stops at trees', () => {
  const seen = (row) =>
    terrainOf(bareGame([], field([], { terrain: [row], properties: { sight: 4 } })))
  expect(seen('..~....')).toEqual(['..~..??'])
  expect(seen('..T....')).toEqual(['..T????'])
})

test('the fog survives a save, across its blocks', () => {
  const game = bareGame(
    [],
    field([], { width: 60, height: 40, start: { x: 14, y: 15 }, properties: { sight: 9 } }),
  )
  for (let step = 0; step < 12; step++) answer(game, 'east')
  expect(terrainOf(reloaded(game))).toEqual(terrainOf(game))
  expect(terrainOf(game)[15]).toBe(`${'?'.repeat(5)}${'.'.repeat(31)}${'?'.repeat(24)}`)
})

test('nothing under the fog shows in a view or an event', () => {
  const lurker = defineEncounter({
    id: 'lurker',
    onStep({ world, self }) {
      moveTo(world, self, { x: 5, y: 4 })
      setSprite(world, self, 'ball')
    },
    system: ({ finish }) => finish(),
  })
  const game = bareGame(lurker, field([{ type: 'lurker', x: 6, y: 4 }], { style: 'plots' }))
  expect(answer(game, 'east').map(({ type }) => type)).toEqual(['moved', 'revealed'])
  expect(game.view().area.things).toEqual([])
})

const landscapeOf = (game) =>
  game.view({ x: 0, y: 0, width: 64, height: 48, landscape: true }).area.terrain

test.each([
  ['meadow', { sight: 'all' }, '..T....'],
  ['home', { designed: true }, '..T....'],
  ['home', { designed: true, sight: 'screen' }, '..T????'],
  ['home', {}, '..T????'],
  ['cave', { designed: true }, '..T????'],
])('entering a %s with %o reveals %s', (theme, properties, row) => {
  const game = bareGame([], field([], { terrain: ['..T....'], theme, properties }))
  expect(terrainOf(game)).toEqual([row])
})

test('a landscape has no fog unless it is close', () => {
  const among = (shape) => landscapeOf(bareGame([], field([], { terrain: ['..T....'], ...shape })))
  expect(among({})).toEqual(['..T....'])
  expect(among({ properties: { sight: 12 } })).toEqual(['..T????'])
  expect(among({ style: 'plots' })).toEqual(['.??????'])
})

test('a landscape leaves out scraps of close fog, and only those', () => {
  const terrain = [
    '.........',
    '.........',
    '.........',
    '....T....',
    ...Array(7).fill('.........'),
  ]
  const shape = { terrain, start: { x: 4, y: 0 }, properties: { sight: 6 } }
  const game = bareGame([], field([], shape))
  const column = (rows) => rows.map((row) => row[4]).join('')
  expect(column(terrainOf(game))).toBe('...T???????')
  expect(column(landscapeOf(game))).toBe('...T...????')
})
