import { safari, startOn, takeMoney, trainerOf } from 'tallgrass'
import { expect, test } from 'vitest'

function inMeadow() {
  const run = startOn(safari)
  run.answer('enter')
  return run
}

const trainerIn = ({ game }) => game.view().trainer
const odds = ({ game }) =>
  [game.prompt().choices[0].hint, game.prompt().text].map((text) => Number(/(\d+)%/.exec(text)[1]))

test('the fee buys a battle with its own menu', () => {
  const run = inMeadow()
  expect([trainerIn(run).money, run.choices]).toEqual([20, ['ball', 'bait', 'rock', 'leave']])
  run.answer('leave', [])
  expect(run.game.prompt().kind).toBe('map')
})

test('a rock raises both chances, and bait lowers both', () => {
  const run = inMeadow()
  expect(odds(run)).toEqual([30, 20])
  run.answer('rock', [36])
  expect(odds(run)).toEqual([55, 35])
  run.reload()
  run.answer('bait', [21])
  expect(odds(run)).toEqual([50, 20])
  expect(run.answer('bait', [5])).toContainEqual({ type: 'battleEnded', outcome: 'escaped' })
})

test("a catch joins the party, and costs none of the trainer's own balls", () => {
  const run = inMeadow()
  const { items } = trainerIn(run)
  run.answer('ball', [30])
  expect([trainerIn(run).party.length, trainerIn(run).items]).toEqual([2, items])
})

test('five misses end the visit, with nobody hurt', () => {
  const run = inMeadow()
  for (let thrown = 1; thrown < 5; thrown++) run.answer('ball', [31, 100])
  run.answer('ball', [31])
  expect(run.game.prompt().kind).toBe('map')
  expect(run.events.filter(({ type }) => type === 'damaged')).toEqual([])
})

test('a trainer who cannot pay is told the price', () => {
  const run = startOn(safari)
  run.answer('leave')
  run.game.edit((world) => takeMoney(world, trainerOf(world), 21))
  run.answer('east')
  expect(run.game.send('enter').reason).toBe('You need $5.')
})
