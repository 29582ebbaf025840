import type { Entity } from '@tallgrass/engine'
import { MOVE_SLOTS } from '@tallgrass/pokemon'
import { type Action, UNDECIDED } from '../core/actions.ts'
import { defineRuleSet, type RuleSet, type Rules } from '../core/rule-set.ts'
import { ease } from './ailments.ts'
import { lacksNeed } from './circumstances.ts'
import { clearBoosts, clearVolatile, FIGHTER_COMPONENTS } from './components.ts'
import { describeCondition, describeMove } from './describe.ts'
import { DexFight } from './dex-fight.ts'
import { endTurn } from './end-turn.ts'
import { type Mechanics, moveFor } from './mechanics.ts'
import { isResting, performMove } from './perform-move.ts'

/** A rule set whose Pokémon and moves come from the dex. */
export type DexRules = RuleSet<Rules<DexFight> & { readonly mechanics: Mechanics }>

function canUse(fight: DexFight, user: Entity, slot: number): boolean {
  if (fight.mechanics.hasPp && fight.moves.pp[user * MOVE_SLOTS + slot] === 0) return false
  return !isResting(fight, user, slot)
}

function boundAction({ volatile }: DexFight, user: Entity): Action {
  return volatile.locked[user] > 0 ? volatile.lastAction[user] : UNDECIDED
}

function nearIsFirst(
  fight: DexFight,
  near: Entity,
  nearMove: Action,
  far: Entity,
  farMove: Action,
): boolean {
  const lead =
    moveFor(fight, near, nearMove).priority - moveFor(fight, far, farMove).priority ||
    fight.mechanics.speed(fight, near) - fight.mechanics.speed(fight, far)
  return lead === 0 ? fight.dice.chance(1, 2) : lead > 0
}

function actAlone(fight: DexFight, user: Entity, action: Action): void {
  if (fight.mechanics.followsGames) performMove(fight, user, 0, action)
}

function leave(fight: DexFight, fighter: Entity): void {
  clearBoosts(fight, fighter)
  clearVolatile(fight, fighter)
  ease(fight.mechanics.ailments, fight, fighter)
}

function expectedDamage(fight: DexFight, user: Entity, target: Entity, action: Action): number {
  const move = moveFor(fight, user, action)
  if (move.category === 'status') return 0
  if (lacksNeed(fight, user, target, move)) return 0
  return fight.mechanics.strength(fight, user, target, move)
}

/** Every rule set shares the functions above. As closures, they were slower to call. */
export function defineDexRules(id: string, name: string, mechanics: Mechanics): DexRules {
  return defineRuleSet({
    id,
    name,
    mechanics,
    components: FIGHTER_COMPONENTS,
    // By `this`, so that a rule set which is derived from this one fights by its own rules.
    open(this: DexRules, world, entity) {
      return new DexFight(world, this, entity, this.mechanics)
    },
    canUse,
    boundAction,
    nearIsFirst,
    act: performMove,
    actAlone,
    endTurn,
    leave,
    expectedDamage,
    describeMove,
    describeCondition: (world, fighter) => describeCondition(mechanics, world, fighter),
  })
}
