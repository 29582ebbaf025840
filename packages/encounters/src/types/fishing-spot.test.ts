import { fishingSpot, hurt, partyOf, startOn, trainerOf } from 'tallgrass'
import { expect, test } from 'vitest'

const foeOf = ({ game }) => game.view().battle?.sides[1].active

test.each([1, 2, 3])('after %i nibbles, a strike at the bite hooks a Water Pokémon', (nibbles) => {
  const run = startOn(fishingSpot)
  run.answer('cast', [nibbles])
  for (let waited = 0; waited < nibbles; waited++) {
    expect(run.game.prompt().text).not.toContain('plunges')
    run.reload()
    run.answer('wait', [])
  }
  expect(run.game.prompt().text).toContain('plunges')
  run.answer('strike')
  expect(foeOf(run).elements).toEqual(['Water'])
  run.answer('run')
  expect(run.game.prompt().kind).toBe('map')
})

test('striking early or late wastes the cast, and three casts use the spot up', () => {
  const run = startOn(fishingSpot)
  for (const answers of [['strike'], ['wait', 'wait'], ['strike']]) {
    run.answer('cast', [1])
    for (const id of answers) run.answer(id, [])
  }
  expect(run.lines.map((line) => line.slice(0, 8))).toEqual([
    'Too soon',
    'Too late',
    'Too soon',
    'That was',
  ])
  expect(run.game.view().area.things).toEqual([])
})

test('the bait that is left waits for the next visit', () => {
  const run = startOn(fishingSpot)
  for (const id of ['cast', 'strike', 'leave', 'east']) run.answer(id)
  expect(run.game.prompt().choices[0].hint).toBe('Bait for 2 more')
})

test('nobody fishes without a Pokémon that can fight', () => {
  const run = startOn(fishingSpot)
  run.answer('leave')
  run.game.edit((world) => hurt(world, partyOf(world, trainerOf(world))[0], 99))
  run.answer('east')
  expect(run.choices).toEqual(['leave'])
})
