import { heal, hurt, item, partyOf, rival, select, spawnSite, startOn, trainerOf } from 'tallgrass'
import { expect, test } from 'vitest'

const facingWest = (distance) => startOn(rival, { distance, properties: { facing: 'west' } })
const moneyIn = ({ game }) => game.view().trainer.money

/** Leaves the first Pokémon of the loser with 1 HP, and tackles. */
function settle(run, winner) {
  run.game.edit((world) => {
    const [mine, theirs] = [trainerOf(world), ...select(world, rival.component)].map(
      (owner) => partyOf(world, owner)[0],
    )
    const loser = winner === 'trainer' ? theirs : mine
    hurt(world, loser, 99)
    heal(world, loser, 1)
  })
  for (const id of ['fight', 'send-0', 'basic']) run.answer(id)
  run.answer('move-1', winner === 'trainer' ? [1, 2, 1] : [1, 2, 2, 1])
}

test('spots the trainer from four cells away, and walks up', () => {
  const run = facingWest(6)
  run.answer('east')
  expect(run.game.prompt().kind).toBe('map')
  const events = run.answer('east').filter(({ type }) => type !== 'revealed')
  expect(events.map(({ type }) => type)).toEqual([
    'moved',
    'emoted',
    'moved',
    'moved',
    'moved',
    'met',
  ])
  const { trainer, area } = run.game.view()
  expect([area.things[0].x - trainer.x, run.choices]).toEqual([1, ['battle', 'bet']])
})

test('sees nothing off its line, or behind something', () => {
  const run = facingWest(4)
  for (const way of ['north', 'east']) run.answer(way)
  run.game.edit((world) => spawnSite(world, item.id, { x: 4, y: 2 }))
  run.answer('south')
  expect(run.game.prompt().kind).toBe('map')
})

test('stays put on a step that meets something else', () => {
  const run = facingWest(4)
  run.game.edit((world) => spawnSite(world, item.id, { x: 3, y: 2 }))
  run.answer('east')
  expect([run.game.prompt().kind, run.game.view().area.things[0].x]).toEqual(['map', 6])
})

test('looks about when the map gives no facing', () => {
  const run = startOn(rival, { distance: 3 })
  run.answer('north')
  expect(run.game.prompt().kind).toBe('map')
  run.answer('south')
  expect(run.game.prompt().speaker).toBe('Bramble')
})

test.each([
  ['bet', 'trainer', 31],
  ['bet', 'rival', 20],
  ['battle', 'trainer', 26],
])('%s, won by the %s, leaves $%i and no rival', (choice, winner, money) => {
  const run = startOn(rival)
  run.answer(choice)
  run.reload()
  expect(run.game.send('ball').reason).toBe('That Pokémon has a trainer.')
  settle(run, winner)
  expect([moneyIn(run), run.game.view().area.things]).toEqual([money, []])
})

test('heals a party that cannot fight, rather than win by default', () => {
  const run = startOn(rival)
  run.game.edit((world) => hurt(world, partyOf(world, trainerOf(world))[0], 99))
  run.answer('battle')
  expect(run.game.view().battle.sides.map(({ able }) => able)).toEqual([1, 1])
})
