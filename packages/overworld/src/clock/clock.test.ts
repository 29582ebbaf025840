import { answer } from '@tallgrass/engine/testing'
import { expect, test } from 'vitest'
import { bareGame, reloaded } from '../testing/bare-game.ts'
import { clock, STEPS_A_DAY } from './clock.ts'

const plugins = [clock, { id: 'waiting', actions: [{ id: 'wait', label: 'Wait', run() {} }] }]

test('time follows steps alone, tells of each change once, and lasts through a save', () => {
  const game = bareGame(plugins)
  expect(game.view().clock).toEqual({ day: 1, time: 'morning' })
  const told = []
  for (let step = 1; step <= STEPS_A_DAY + 300; step++) {
    const events = [...answer(game, step % 2 ? 'east' : 'west'), ...answer(game, 'wait')]
    for (const { time, day } of events) if (time || day) told.push([step, time ?? day])
  }
  expect(told).toEqual([
    [300, 'day'],
    [600, 'evening'],
    [900, 'night'],
    [1200, 2],
    [1200, 'morning'],
    [1500, 'day'],
  ])
  expect(reloaded(game, plugins).view().clock).toEqual({ day: 2, time: 'day' })
})
