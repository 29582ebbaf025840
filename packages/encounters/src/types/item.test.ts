import { countOf, Item, select, store, trainerOf } from 'tallgrass'
import { startOn } from 'tallgrass/testing'
import { expect, test } from 'vitest'
import item from './item.ts'

function itemOnTheGround(world) {
  return select(world, Item, item.component)[0]
}

test('an item on the ground holds what its map says, before it is picked up', () => {
  const { game } = startOn(item, { distance: 2, properties: { item: 'potion', count: 3 } })
  const held = game.edit((world) => {
    const { id, count } = store(world, Item)
    return [id[itemOnTheGround(world)], count[itemOnTheGround(world)]]
  })
  expect(held).toEqual(['potion', 3])
})

test('picking up gives what a system has made of the item, also after a save', () => {
  const field = startOn(item, { distance: 2, properties: { item: 'potion', count: 3 } })
  const balls = () => field.game.edit((world) => countOf(world, trainerOf(world), 'poke-ball'))
  const before = balls()
  field.game.edit((world) => {
    store(world, Item).id[itemOnTheGround(world)] = 'poke-ball'
  })
  field.reload()
  field.answer('east')
  field.answer('east')
  expect(balls()).toBe(before + 3)
})
