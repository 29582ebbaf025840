import {
  defineComponent,
  type Entity,
  selectAwake,
  store,
  type View,
  type World,
} from '@tallgrass/engine'
import { spriteOf } from '@tallgrass/overworld'
import { nameOf, partyOf } from '@tallgrass/pokemon'
import type { BattleView, SideView } from '../core/events.ts'
import { ableCount, type Fight, openFight } from '../core/fight.ts'
import { viewFighter } from '../core/narrator.ts'
import { rulesNamed } from '../core/rule-set.ts'
import { type Strategy, strategyNamed } from '../core/strategy.ts'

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

function viewSide(fight: Fight, side: Entity): SideView {
  const { world } = fight
  const { nearStrategy, farStrategy } = store(world, Staging)
  const strategy = (side === fight.near ? nearStrategy : farStrategy)[fight.entity]
  const name = nameOf(world, side)
  const active = fight.side.active[side]
  return {
    ...(name && { name, sprite: spriteOf(world, side) }),
    ...(active !== 0 && { active: viewFighter(fight, active) }),
    ...(strategy && { strategy }),
    size: partyOf(world, side).length,
    able: ableCount(fight, side),
  }
}

export function viewFight(fight: Fight): BattleView {
  const { theme, music } = store(fight.world, Staging)
  return {
    rules: fight.rules.name,
    theme: theme[fight.entity],
    music: music[fight.entity],
    turn: fight.turn,
    sides: [viewSide(fight, fight.near), viewSide(fight, fight.far)],
  }
}

export function viewBattle(world: World): Partial<View> {
  const fight = currentFight(world)
  if (!fight) return {}
  const slow = [fight.near, fight.far].some((side) => strategyOf(fight, side)?.slow)
  return { battle: viewFight(fight), ...(slow && { slow }) }
}
