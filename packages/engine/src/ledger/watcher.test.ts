import { expect, it } from 'vitest'
import { add, createWorld, defineComponent, despawn, remove, spawn, store } from '../index.ts'
import { Watcher } from './watcher.ts'

const Purse = defineComponent('test:Purse', { coins: 'u16', notes: 'json' })

it.each([
  ['lost the component', (world, entity) => remove(world, entity, Purse)],
  ['been despawned', (world, entity) => despawn(world, entity)],
])('sees writes to a store again after its only entity has %s', (_, leave) => {
  const world = createWorld()
  const watcher = new Watcher(world)
  world.watcher = watcher
  const changed = () => [...watcher.takeChanges().changed]
  const first = spawn(world, Purse.with({ coins: 1, notes: [] }))
  changed()
  leave(world, first)
  changed()

  const second = spawn(world)
  add(world, second, Purse.with({ coins: 2, notes: [] }))
  expect(changed()).toEqual([second])
  expect(changed()).toEqual([])
  store(world, Purse).coins[second] = 1
  expect(changed()).toEqual([second])
  store(world, Purse).notes[second].push('owed')
  expect(changed()).toEqual([second])
})
