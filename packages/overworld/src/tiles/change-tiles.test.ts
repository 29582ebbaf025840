import { add, defineComponent, has, store } from '@tallgrass/engine'
import { answer } from '@tallgrass/engine/testing'
import { expect, test } from 'vitest'
import { travel } from '../area/travel.ts'
import { createGame, loadGame } from '../game/games.ts'
import { bareCampaign, field } from '../testing/bare-game.ts'
import { positionOf } from '../things/placement.ts'
import { selectTiles, setTerrain } from './change-tiles.ts'
import { tileAt } from './grid.ts'

const Dug = defineComponent('Dug', { depth: 'u8' })
const SECOND = { x: 1, y: 0 }
const action = (id, run) => ({ id, label: id, run })
const tools = {
  id: 'tools',
  components: [Dug],
  actions: [
    action('fell', (world) => setTerrain(world, SECOND, 'path')),
    action('fail', (world) => {
      setTerrain(world, SECOND, 'path')
      setTerrain(world, SECOND, 'lava')
    }),
  ],
}

const campaignOf = (...terrain) => ({
  ...bareCampaign,
  plugins: tools,
  areas: [field([], { terrain }), field([], { id: 'next' })],
})
const start = (...terrain) => createGame({ campaign: campaignOf(...terrain), seed: 1 })
const openOn = (game, ...terrain) => loadGame(game.save(), { campaigns: [campaignOf(...terrain)] })
const savedTiles = (game) =>
  game.saveData().entities.filter(({ components }) => components['core:Tile'])

test('tiles are found by terrain, within a rectangle if given', () => {
  start('.~~', '~..').edit((world) => {
    const cells = (...query) => selectTiles(world, ...query).map((tile) => positionOf(world, tile))
    expect(cells('water')).toEqual([SECOND, { x: 2, y: 0 }, { x: 0, y: 1 }])
    expect(cells('~', { x: -5, y: 1, width: 99, height: 99 })).toEqual([{ x: 0, y: 1 }])
  })
})

test('a changed tile is told of, is walked on, and shows what it hid', () => {
  const game = start('.T...')
  expect(game.view().area.terrain).toEqual(['.T???'])
  expect(answer(game, 'fell')[0]).toEqual({
    type: 'tileChanged',
    cell: SECOND,
    terrain: 'path',
    symbol: ':',
  })
  expect(game.view().area.terrain).toEqual(['.:...'])
  expect(game.send('east').ok).toBe(true)
})

test('only a changed tile is saved, so an edit reaches all the others', () => {
  const game = start('.T...')
  expect(savedTiles(game)).toEqual([])
  answer(game, 'fell')
  expect(savedTiles(game)).toHaveLength(1)
  expect(openOn(game, '.T.~*').view().area.terrain).toEqual(['.:.~*'])
})

test('a tile that is changed back follows its map again', () => {
  const game = start('.T.')
  answer(game, 'fell')
  game.edit((world) => setTerrain(world, SECOND, 'tree'))
  expect(openOn(game, '.~.').view().area.terrain).toEqual(['.~.'])
})

test('a change, and a component on a tile, last through a journey and a save', () => {
  const game = start('.T.')
  answer(game, 'fell')
  game.edit((world) => {
    add(world, tileAt(world, { x: 2, y: 0 }), Dug.with({ depth: 3 }))
    travel(world, 'next')
    expect(has(world, tileAt(world, { x: 2, y: 0 }), Dug)).toBe(false)
  })
  const later = openOn(game, '.T*')
  later.edit((world) => {
    travel(world, 'field')
    expect(store(world, Dug).depth[tileAt(world, { x: 2, y: 0 })]).toBe(3)
  })
  expect(later.view().area.terrain).toEqual(['.:*'])
})

test('a change outlasts an update that cuts its cell off', () => {
  const game = start('.T.')
  answer(game, 'fell')
  expect(openOn(openOn(game, '.', '.'), '.T.').view().area.terrain).toEqual(['.:.'])
})

test('an unknown terrain is named, and the command undone', () => {
  const game = start('.T.')
  expect(game.send('fail').reason).toMatch(/no terrain "lava". Use short-grass/)
  expect([game.send('east').ok, savedTiles(game)]).toEqual([false, []])
})
