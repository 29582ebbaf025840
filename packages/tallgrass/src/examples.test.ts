import { autoplay, random } from '@tallgrass/bots'
import { classic, hurt, startOn, trainerOf } from 'tallgrass'
import { expect, test } from 'vitest'
import allTypes from '../../../examples/all-types.ts'
import hotSpring from '../../../examples/hot-spring.ts'

test('the hot spring heals 5 HP a soak, and is gone after three', () => {
  const run = startOn(hotSpring)
  run.game.edit((world) => hurt(world, trainerOf(world), 20))
  for (const id of ['soak', 'west', 'east', 'leave', 'west', 'east', 'soak', 'west', 'east']) {
    run.answer(id)
    run.reload()
  }
  expect(run.game.view().area.things).toHaveLength(1)
  run.answer('soak')
  expect(run.game.view()).toMatchObject({ trainer: { hp: 20 }, area: { things: [] } })
  expect(run.lines).toEqual(Array(3).fill('You feel rested.'))
})

test('a random bot meets every type, and is never stuck', () => {
  const plugins = [allTypes, hotSpring]
  const totals = autoplay({
    campaign: classic,
    plugins,
    policy: random,
    seed: 1,
    games: 10,
    steps: 500,
  })
  expect(totals).toMatchObject({ games: 10, stuck: 0, errors: 0 })
  const ids = ['item', 'wild', 'person', 'city', 'finish', ...plugins.flat().map(({ id }) => id)]
  expect(Object.keys(totals.encounters).sort()).toEqual(ids.sort())
})
