import {
  ableCount,
  type BattleView,
  currentFight,
  type Fight,
  type SideView,
  Staging,
  strategyOf,
  viewFighter,
} from '@tallgrass/battle'
import { type Entity, store, type View, type World } from '@tallgrass/engine'
import { spriteOf } from '@tallgrass/overworld'
import { maxHpOf, nameOf, partyOf } from '@tallgrass/pokemon'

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
    // An egg has no HP, and is no part of the team.
    size: partyOf(world, side).filter((pokemon) => maxHpOf(world, pokemon) > 0).length,
    able: ableCount(fight, side),
  }
}

export function viewFight(fight: Fight): BattleView {
  const { theme, music } = store(fight.world, Staging)
  const view: BattleView = {
    rules: fight.rules.name,
    theme: theme[fight.entity],
    music: music[fight.entity],
    turn: fight.turn,
    sides: [viewSide(fight, fight.near), viewSide(fight, fight.far)],
  }
  return fight.rules.referee?.dress?.(fight, view) ?? view
}

export function viewBattle(world: World): Partial<View> {
  const fight = currentFight(world)
  if (!fight) return {}
  const slow = [fight.near, fight.far].some((side) => {
    const strategy = strategyOf(fight, side)
    return strategy?.slow && !fight.rules.referee?.isQuick?.(strategy.id)
  })
  return { battle: viewFight(fight), ...(slow && { slow }) }
}
