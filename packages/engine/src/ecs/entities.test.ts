import { expect, test } from 'vitest'
import { despawn } from '../despawn.ts'
import { joinParty, leaveParty, ownerOf, partyOf } from '../party.ts'
import { bareGame, reloaded } from '../testing/bare-game.ts'
import { defineComponent } from './component.ts'
import { add, has, keyOf, remove, select, spawn } from './entities.ts'
import { store } from './stores.ts'
import { createWorld } from './world.ts'

const Thing = defineComponent('Thing', {
  size: 'u16',
  slots: ['u8', 3],
  friend: 'entity',
  note: 'string',
  data: 'json',
})
const things = { id: 'things', components: [Thing] }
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

test('despawn clears references, and takes the party along', () => {
  const world = scratch()
  const [holder, member] = [spawn(world), spawn(world, Thing.with())]
  const admirer = spawn(world, Thing.with({ friend: member }))
  joinParty(world, holder, member)
  despawn(world, holder)
  expect(select(world, Thing)).toEqual([admirer])
  expect(store(world, Thing).friend[admirer]).toBe(0)
})

test('a party keeps its order as members come and go', () => {
  const world = scratch()
  const [owner, other, a, b, c] = Array.from({ length: 5 }, () => spawn(world))
  joinParty(world, owner, a)
  joinParty(world, owner, b)
  joinParty(world, owner, c, 0)
  expect(partyOf(world, owner)).toEqual([c, a, b])
  joinParty(world, other, a)
  leaveParty(world, c)
  expect(partyOf(world, owner)).toEqual([b])
  expect([a, b, c].map((member) => ownerOf(world, member))).toEqual([other, owner, 0])
})

test('every kind of field survives a save, and a reference follows its entity', () => {
  const game = bareGame(things)
  game.edit((world) => {
    const friend = spawn(world, Thing.with({ note: 'é<b>' }))
    spawn(world, Thing.with({ size: 65535, slots: [0, 7], friend, data: { deep: [null, 0] } }))
  })
  reloaded(game, things).edit((world) => {
    const [first, second] = select(world, Thing)
    const { size, slots, friend, note, data } = store(world, Thing)
    expect(note[first]).toBe('é<b>')
    expect([size[second], slots[second * 3 + 1], friend[second]]).toEqual([65535, 7, first])
    expect(data[second]).toEqual({ deep: [null, 0] })
  })
})

test('an unknown field type, and a component that no plug-in lists, are named', () => {
  expect(() => defineComponent('Odd', { size: 'int' })).toThrow(/"Odd".*"size".*"int".*Use u8/)
  expect(() => bareGame().edit((world) => spawn(world, Thing.with()))).toThrow(
    /"Thing".*list it under its plug-in's "components"/,
  )
})
