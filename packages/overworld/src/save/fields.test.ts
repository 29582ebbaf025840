import { defineComponent, select, spawn, store } from '@tallgrass/engine'
import { expect, test } from 'vitest'
import { bareGame, reloaded } from '../testing/bare-game.ts'

const Thing = defineComponent('Thing', {
  size: 'u16',
  slots: ['u8', 3],
  friend: 'entity',
  note: 'string',
  data: 'json',
})
const things = { id: 'things', components: [Thing] }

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

test('a component that no plug-in lists is named', () => {
  expect(() => bareGame().edit((world) => spawn(world, Thing.with()))).toThrow(
    /"Thing".*list it under its plug-in's "components"/,
  )
})
