import { getEntityComponents } from 'bitecs'
import { expect, it } from 'vitest'
import { defineComponent } from './component.ts'
import { shareComponentList } from './component-lists.ts'
import { add, remove, spawn } from './entities.ts'
import { createWorld } from './world.ts'

const HP = defineComponent('HP', { hp: 'u8' })
const Name = defineComponent('Name', { text: 'string' })

it('changes one entity of those that share a list, and no other', () => {
  const world = createWorld({ seed: 1 })
  const entities = [1, 2, 3].map(() => spawn(world, HP.with()))
  for (const entity of entities) shareComponentList(world, entity)
  add(world, entities[0], Name.with())
  remove(world, entities[1], HP)
  expect(entities.map((entity) => getEntityComponents(world, entity).length)).toEqual([3, 1, 2])
})
