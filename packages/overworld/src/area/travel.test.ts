import { answer, linesOf } from '@tallgrass/engine/testing'
import { trainerOf } from '@tallgrass/pokemon'
import { getAllEntities } from 'bitecs'
import { expect, test } from 'vitest'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { nextArea, positionOf, travel } from '../index.ts'
import { bareGame, field, reloaded } from '../testing/bare-game.ts'

const bell = defineEncounter({
  id: 'bell',
  state: { rung: 'u8' },
  system({ self, state, say, finish }) {
    say(`Ring ${++state.rung[self]}`)
    finish({ remove: state.rung[self] === 3 })
  },
})
const home = field([{ type: 'bell', x: 1, y: 0 }], { id: 'home', style: 'plots' })
const abroad = field([], { id: 'abroad', style: 'plots' })
const walk = (game, ...steps) => steps.flatMap((step) => linesOf(answer(game, step)))
const go = (game, area, options) => game.edit((world) => travel(world, area, options))

test('untouched sites stay out of a save, and come back from the source', () => {
  const bells = Array.from({ length: 900 }, (_, i) => ({
    type: 'bell',
    x: 1 + (i % 30),
    y: Math.floor(i / 30),
  }))
  const game = bareGame(bell, field(bells, { width: 31, height: 30 }))
  const before = game.saveData().entities.length
  expect(before).toBe(bareGame().saveData().entities.length)
  walk(game, 'east')
  expect(game.saveData().entities).toHaveLength(before + 1)
  const loaded = reloaded(game, bell)
  expect(loaded.view()).toEqual(game.view())
  expect(walk(loaded, 'east', 'west')).toEqual(['Ring 1', 'Ring 2'])
})

test('a removed site stays removed after a save', () => {
  const game = bareGame(bell, home)
  walk(game, 'east', 'west', 'east', 'west', 'east', 'west')
  expect(walk(reloaded(game, bell), 'east')).toEqual([])
})

test('an area is as it was left when the trainer returns, even through a save', () => {
  const game = bareGame(bell, home)
  walk(game, 'east', 'west')
  const left = game.view().area
  go(game, abroad, { at: { x: 3, y: 2 } })
  expect(game.view()).toMatchObject({ trainer: { x: 3, y: 2 }, area: { id: 'abroad', things: [] } })
  const loaded = reloaded(game, bell)
  go(loaded, home)
  expect(loaded.view().area).toEqual(left)
  expect(walk(loaded, 'east')).toEqual(['Ring 2'])
})

test('a forgotten area loads fresh and hidden', () => {
  const game = bareGame(bell, home)
  walk(game, 'east')
  go(game, abroad, { forget: true })
  go(game, home)
  expect(game.view().area.terrain.join('')).toMatch(/^\?+$/)
  expect(walk(game, 'east')).toEqual(['Ring 1'])
})

test('entities stay level over 200 changes of area', () => {
  const game = bareGame(bell, home)
  const count = () => game.edit((world) => getAllEntities(world).length)
  const before = count()
  for (let leg = 0; leg < 200; leg++) {
    walk(game, 'east')
    game.edit(nextArea)
  }
  expect(count()).toBe(before)
})

test('a site may send the trainer away, and go on talking', () => {
  const door = defineEncounter({
    id: 'door',
    system({ world, answer: given, ask, finish }) {
      if (given) return finish()
      travel(world, abroad, { forget: true })
      ask('Here we are.', { ok: 'OK' })
    },
  })
  const game = bareGame(door, field([{ type: 'door', x: 1, y: 0 }]))
  walk(game, 'east')
  const loaded = reloaded(game, door)
  walk(loaded, 'ok', 'east')
  expect(loaded.view()).toMatchObject({ trainer: { x: 1 }, area: { id: 'abroad' } })
})

test('a site is set up with the trainer already in the area', () => {
  const seen = []
  const scout = defineEncounter({
    id: 'scout',
    setup: ({ world }) => seen.push(positionOf(world, trainerOf(world))),
    system: ({ finish }) => finish(),
  })
  go(bareGame(scout), field([{ type: 'scout', x: 1, y: 0 }], { id: 'new' }), { at: { x: 4, y: 4 } })
  expect(seen).toEqual([{ x: 4, y: 4 }])
})
