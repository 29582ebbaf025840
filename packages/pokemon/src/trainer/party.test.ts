import { createWorld, defineComponent, despawn, select, spawn, store } from '@tallgrass/engine'
import { expect, test } from 'vitest'
import { joinParty, leaveParty, ownerOf, partyOf } from './party.ts'

const Thing = defineComponent('Thing', { friend: 'entity' })
const scratch = () => createWorld({ seed: 0 })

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
