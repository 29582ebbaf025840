import fc from 'fast-check'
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

const Odd = defineComponent('test:Odd', {
  tiny: 'u8',
  triple: ['u8', 3],
  wide: 'f64',
  text: 'string',
})

it('reports just those who were written to, however they share words and tables grow', () => {
  const turn = fc.record({
    spawns: fc.array(fc.boolean(), { maxLength: 70, size: 'max' }),
    writes: fc.array(fc.tuple(fc.nat(), fc.nat(5))),
  })
  const property = fc.property(fc.array(turn, { maxLength: 5 }), (turns) => {
    const world = createWorld()
    world.watcher = new Watcher(world)
    const holders = []
    for (const { spawns, writes } of turns) {
      for (const isHolder of spawns)
        if (isHolder) holders.push(spawn(world, Odd.with({})))
        else spawn(world)
      const spawned = world.watcher.takeChanges().changed
      expect(spawned.size).toBe(spawns.length)
      const { tiny, triple, wide, text } = store(world, Odd)
      const written = (holders.length > 0 ? writes : []).map(([index, field]) => {
        const entity = holders[index % holders.length]
        if (field < 3) triple[entity * 3 + field]++
        else [tiny, wide, text][field - 3][entity] += 1
        return entity
      })
      expect(world.watcher.takeChanges().changed).toEqual(new Set(written))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 60 })
})
