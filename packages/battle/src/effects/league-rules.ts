import { MOVE_SLOTS, store } from '@tallgrass/engine'
import { UNDECIDED } from '../core/actions.ts'
import { defineRuleSet, type RuleSet, type Rules } from '../core/rule-set.ts'
import { ease } from './ailments.ts'
import { holds } from './circumstances.ts'
import { clearBoosts, clearVolatile, FIGHTER_COMPONENTS, Volatile } from './components.ts'
import { describeCondition, describeMove } from './describe.ts'
import { endTurn } from './end-turn.ts'
import { type Mechanics, moveFor } from './mechanics.ts'
import { isResting, performMove } from './perform-move.ts'

/** A rule set whose Pokémon and moves come from the dex. */
export type LeagueRules = RuleSet<Rules & { readonly mechanics: Mechanics }>

export function defineLeagueRules(id: string, name: string, mechanics: Mechanics): LeagueRules {
  return defineRuleSet<Rules & { readonly mechanics: Mechanics }>({
    id,
    name,
    mechanics,
    components: FIGHTER_COMPONENTS,

    canUse(fight, user, slot) {
      if (mechanics.hasPp && fight.moves.pp[user * MOVE_SLOTS + slot] === 0) return false
      return !isResting(fight, user, slot, moveFor(mechanics, fight, user, slot))
    },

    boundAction(fight, user) {
      const { locked, lastAction } = store(fight.world, Volatile)
      return locked[user] > 0 ? lastAction[user] : UNDECIDED
    },

    nearIsFirst(fight, near, nearMove, far, farMove) {
      const lead =
        moveFor(mechanics, fight, near, nearMove).priority -
          moveFor(mechanics, fight, far, farMove).priority ||
        mechanics.speed(fight.world, near) - mechanics.speed(fight.world, far)
      return lead === 0 ? fight.dice.chance(1, 2) : lead > 0
    },

    act: (fight, user, target, action) => performMove(mechanics, fight, user, target, action),
    endTurn: (fight, fighter, foe) => endTurn(mechanics, fight, fighter, foe),

    leave(fight, fighter) {
      clearBoosts(fight.world, fighter)
      clearVolatile(fight.world, fighter)
      ease(mechanics.ailments, fight, fighter)
    },

    expectedDamage(fight, user, target, action) {
      const move = moveFor(mechanics, fight, user, action)
      if (move.category === 'status') return 0
      if (move.needs !== '' && !holds(mechanics, fight, user, target, move.needs)) return 0
      return mechanics.strength(fight, user, target, move)
    },

    describeMove: (fight, user, target, action) =>
      describeMove(mechanics, fight, user, target, action),
    describeCondition: (world, fighter) => describeCondition(mechanics, world, fighter),
  })
}
