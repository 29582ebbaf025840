import { defineComponent, type Entity, selectAwake, store, type World } from '@tallgrass/engine'
import { type Fight, openFight } from './fight.ts'
import { rulesNamed } from './rule-set.ts'
import { type Strategy, strategyNamed } from './strategy.ts'

/** What a battle in a game needs beyond Battle. Code is named by id, so that it can be saved. */
export const Staging = defineComponent('Staging', {
  rules: 'string',
  menu: 'string',
  /** Empty for a side that a person plays. */
  nearStrategy: 'string',
  farStrategy: 'string',
  theme: 'string',
  music: 'string',
  /** The wild Pokémon, if the far side is one. */
  wild: 'entity',
  /** Who held the wild Pokémon before the battle, and gets it back unless it is caught. */
  home: 'entity',
  /** The side that the pending question is for. */
  asking: 'entity',
})

/** The battle that is on, if any. */
export function currentFight(world: World): Fight | undefined {
  const [battle] = selectAwake(world, Staging)
  if (!battle) return undefined
  return openFight(world, rulesNamed(store(world, Staging).rules[battle]).of(world), battle)
}

/** The side that the battle's pending question is for. */
export function sideAsked({ world, entity }: Fight): Entity {
  return store(world, Staging).asking[entity]
}

/** The strategy that plays a side, or undefined for a person. */
export function strategyOf({ world, entity, near }: Fight, side: Entity): Strategy | undefined {
  const { nearStrategy, farStrategy } = store(world, Staging)
  const id = (side === near ? nearStrategy : farStrategy)[entity]
  return id ? strategyNamed(id).of(world) : undefined
}
