import { say } from '@tallgrass/engine'
import { giveItem, trainerOf } from '@tallgrass/pokemon'
import { expect, test } from 'vitest'
import { travel } from '../area/travel.ts'
import { stepsTaken } from '../area/visits.ts'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { loadGame } from '../game/games.ts'
import { bareCampaign, bareGame, field, reloaded } from '../testing/bare-game.ts'
import { cellOf, walk } from '../testing/walk.ts'
import { defineTerrain } from './define-terrain.ts'

const bell = (solid) =>
  defineEncounter({
    id: 'bell',
    solid,
    system({ say, finish }) {
      say('Ding.')
      finish()
    },
  })

/** A game on these rows, in which `x` is the terrain. */
function on(rows, rules, { objects = [], plugins = [], ...rest } = {}) {
  const area = field(objects, { terrain: [rows].flat(), terrains: { x: 'odd' }, ...rest })
  return bareGame([defineTerrain({ id: 'odd', ...rules }), plugins], area)
}

test('terrain that blocks is named, and drawn as what it looks like', () => {
  const game = on('.x.', { name: 'lava', blocks: true, looksLike: '~' })
  expect(game.send('east').reason).toBe('The way is blocked: lava.')
  expect(game.view().area.terrain).toEqual(['.~.'])
})

test('the view tells water that nobody crosses from water that is surfed', () => {
  const areaWith = (rules) => on('.x~', { looksLike: '~', ...rules }).view().area
  expect(areaWith({ blocks: true }).blocked).toEqual([{ x: 1, y: 0 }])
  expect(areaWith({ needs: 'surf' }).blocked).toBeUndefined()
})

test('the view says what terrain with a picture is called, and what a step on it brings', () => {
  const patchesWith = (rules) => on('.x.', { sprite: 'mat', ...rules }).view().area.patches
  const patch = { x: 1, y: 0, sprite: 'mat', name: 'odd' }
  expect(patchesWith({})).toEqual([patch])
  expect(patchesWith({ pushes: 'west' })).toEqual([{ ...patch, pushes: 'west' }])
  expect(patchesWith({ onStep() {} })).toEqual([{ ...patch, reacts: true }])
})

test('no rule follows from its looks', () => {
  const game = on('.x.', { looksLike: 'T' })
  walk(game, 'east')
  expect(cellOf(game)).toEqual([1, 0])
})

test.each([
  ['.xxx..', 4],
  ['.xxxT.', 3],
  ['.xxx', 3],
])('a slide over %s ends at %i, as one step', (row, x) => {
  const game = on(row, { slides: true })
  walk(game, 'east')
  expect([cellOf(game), game.edit(stepsTaken)]).toEqual([[x, 0], 1])
})

test.each([
  [false, 3, ['Ding.']],
  [true, 2, []],
])('a slide stops at a site (solid: %s)', (solid, x, lines) => {
  const objects = [{ type: 'bell', x: 3, y: 0 }]
  const game = on('.xxxx.', { slides: true }, { objects, plugins: bell(solid) })
  expect([walk(game, 'east'), cellOf(game)]).toEqual([lines, [x, 0]])
})

test('one-way terrain is crossed in its direction only', () => {
  const game = on(['.x.', '...'], { oneWay: 'east' })
  walk(game, 'east')
  expect([game.send('west').ok, game.send('south').ok]).toEqual([false, false])
  walk(game, 'east')
  expect(game.send('west').ok).toBe(false)
})

test('terrain that needs an ability opens to a trainer who has it', () => {
  const game = on('.x.', { needs: 'berry' })
  expect(game.send('east').ok).toBe(false)
  game.edit((world) => giveItem(world, trainerOf(world), 'berry'))
  expect(game.send('east').ok).toBe(true)
})

test('its hook runs for every cell that is slid over', () => {
  const onStep = ({ world, cell }) => say(world, `${cell.x}`)
  expect(walk(on('.xx.', { slides: true, onStep }), 'east')).toEqual(['1', '2'])
})

test('a hook that takes the trainer away ends the slide, and no site there is met', () => {
  const onStep = ({ world }) => travel(world, field([], { id: 'cellar' }))
  const objects = [{ type: 'bell', x: 1, y: 0 }]
  const game = on('.xx.', { slides: true, onStep }, { objects, plugins: bell(false) })
  expect([walk(game, 'east'), game.view().area.id, cellOf(game)]).toEqual([[], 'cellar', [0, 0]])
})

test('a hook that throws is named, and the step undone', () => {
  const game = on('.x.', { onStep: ({ missing }) => missing() })
  expect([game.send('east').error.plugin, cellOf(game)]).toEqual(['odd', [0, 0]])
})

test('a save needs its terrain, or opens with a path in its place', () => {
  const game = on('.x.', { blocks: true })
  expect(() => reloaded(game)).toThrow(/needs the plug-in "odd"/)
  const opened = loadGame(game.save(), { campaigns: [bareCampaign], dropUnusable: true })
  expect(reloaded(opened).view().area.terrain).toEqual(['.:.'])
})

test.each([
  [{ id: 'Thin Ice' }, /lower-case words/],
  [{ id: 'ice', slide: true }, /has no "slide". It takes/],
  [{ id: 'ice', looksLike: '!' }, /"looksLike" must be one of/],
  [{ id: 'ice', oneWay: 'up' }, /"up" is not north/],
])('%j is refused', (definition, message) => {
  expect(() => defineTerrain(definition)).toThrow(message)
})

test('one with the id of a built-in terrain replaces it, and keeps its look', () => {
  const lake = field([], { terrain: ['.~-.'] })
  const game = bareGame(defineTerrain({ id: 'water' }), lake)
  walk(game, 'east', 'east')
  expect([cellOf(game), game.view().area.terrain]).toEqual([[3, 0], ['.~-.']])
})

test.each([
  [
    ['.es.', '..e.'],
    [3, 1],
  ],
  [
    ['.es.', '.nw.'],
    [1, 0],
  ],
])('belts carry the trainer over %j to %j', (terrain, end) => {
  const ways = { e: 'east', s: 'south', w: 'west', n: 'north' }
  const belts = Object.values(ways).map((way) => defineTerrain({ id: way, pushes: way }))
  const game = bareGame(belts, field([], { terrain, terrains: ways }))
  walk(game, 'east')
  expect(cellOf(game)).toEqual(end)
})
