import { expect, test } from 'vitest'
import { defineComponent } from './component.ts'
import { despawn } from './despawn.ts'
import { add, has, keyOf, remove, select, spawn } from './entities.ts'
import { store, tableOf, writeRow } from './stores.ts'
import { createWorld } from './world.ts'

const Thing = defineComponent('Thing', {
  size: 'u16',
  slots: ['u8', 3],
  friend: 'entity',
  note: 'string',
  data: 'json',
})
const scratch = () => createWorld({ seed: 0 })

test('stores grow, and keep what they held', () => {
  const world = scratch()
  const kept = store(world, Thing)
  const all = Array.from({ length: 1000 }, (_, size) =>
    spawn(world, Thing.with({ size, slots: [1, 2, size % 256] })),
  )
  expect(all.map((entity) => kept.size[entity])).toEqual(all.map((_, size) => size))
  expect([...kept.slots.slice(all[999] * 3, all[999] * 3 + 3)]).toEqual([1, 2, 999 % 256])
})

test('a large store grows by steps, and does not double', () => {
  const world = scratch()
  const table = tableOf(world, Thing)
  for (const entity of [65_536, 131_072]) writeRow(table, entity, { size: entity % 1000 })
  const { size } = store(world, Thing)
  expect([size[65_536], size[131_072], size.length]).toEqual([536, 72, 196_608])
})

test('each world has its own stores', () => {
  const [one, two] = [scratch(), scratch()]
  const first = spawn(one, Thing.with({ size: 1 }))
  const second = spawn(two, Thing.with({ size: 2 }))
  expect(first).toBe(second)
  expect(store(one, Thing).size[first]).toBe(1)
})

test('a reused id starts blank, under a new key', () => {
  const world = scratch()
  const old = spawn(world, Thing.with({ size: 9, slots: [1, 2, 3], note: 'old', data: [1] }))
  const oldKey = keyOf(world, old)
  despawn(world, old)
  const fresh = spawn(world)
  expect(fresh).toBe(old)
  expect(has(world, fresh, Thing)).toBe(false)
  add(world, fresh, Thing.with())
  const { size, slots, note, data } = store(world, Thing)
  expect([size[fresh], slots[fresh * 3 + 2], note[fresh], data[fresh]]).toEqual([
    0,
    0,
    '',
    undefined,
  ])
  expect(keyOf(world, fresh)).toBeGreaterThan(oldKey)
})

test('select is oldest first, whatever was removed, and safe to despawn from', () => {
  const world = scratch()
  const [a, b, c] = [1, 2, 3].map(() => spawn(world, Thing.with()))
  despawn(world, a)
  const d = spawn(world, Thing.with())
  remove(world, b, Thing)
  add(world, b, Thing.with())
  expect(select(world, Thing)).toEqual([b, c, d])
  for (const entity of select(world, Thing)) despawn(world, entity)
  expect(select(world, Thing)).toEqual([])
})

test('despawn clears references', () => {
  const world = scratch()
  const friend = spawn(world)
  const admirer = spawn(world, Thing.with({ friend }))
  despawn(world, friend)
  expect(store(world, Thing).friend[admirer]).toBe(0)
})

test('a field that is left out takes its default', () => {
  const world = scratch()
  const Lamp = defineComponent('Lamp', { oil: 'u8', lit: 'u8' }, { defaults: { oil: 5 } })
  const lamps = [spawn(world, Lamp.with({ lit: 1 })), spawn(world, Lamp.with({ oil: 0 }))]
  expect(lamps.map((lamp) => store(world, Lamp).oil[lamp])).toEqual([5, 0])
})

test('an unknown field type, and a default that does not fit, are named', () => {
  expect(() => defineComponent('Odd', { size: 'int' })).toThrow(/"Odd".*"size".*"int".*Use u8/)
  expect(() => defineComponent('Odd', { size: 'u8' }, { defaults: { size: 300 } })).toThrow(
    /u8 field "size"/,
  )
})
