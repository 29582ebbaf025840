import { MOVE_SLOTS } from '@tallgrass/engine'
import { UNDECIDED } from '../core/actions.ts'
import { defineRuleSet, type RuleSet, type Rules } from '../core/rule-set.ts'
import { ease } from './ailments.ts'
import { holds } from './circumstances.ts'
import { clearBoosts, clearVolatile, FIGHTER_COMPONENTS } from './components.ts'
import { describeCondition, describeMove } from './describe.ts'
import { endTurn } from './end-turn.ts'
import { LeagueFight } from './league-fight.ts'
import { type Mechanics, moveFor } from './mechanics.ts'
import { isResting, performMove } from './perform-move.ts'

/** A rule set whose Pokémon and moves come from the dex. */
export type LeagueRules = RuleSet<Rules<LeagueFight> & { readonly mechanics: Mechanics }>

export function defineLeagueRules(id: string, name: string, mechanics: Mechanics): LeagueRules {
  const rules: LeagueRules = defineRuleSet({
    id,
    name,
    mechanics,
    components: FIGHTER_COMPONENTS,
    open: (world, entity) => new LeagueFight(world, rules, entity, mechanics),

    canUse(fight, user, slot) {
      if (mechanics.hasPp && fight.moves.pp[user * MOVE_SLOTS + slot] === 0) return false
      return !isResting(fight, user, slot)
    },

    boundAction(fight, user) {
      const { locked, lastAction } = fight.volatile
      return locked[user] > 0 ? lastAction[user] : UNDECIDED
    },

    nearIsFirst(fight, near, nearMove, far, farMove) {
      const lead =
        moveFor(fight, near, nearMove).priority - moveFor(fight, far, farMove).priority ||
        mechanics.speed(fight, near) - mechanics.speed(fight, far)
      return lead === 0 ? fight.dice.chance(1, 2) : lead > 0
    },

    act: performMove,
    endTurn,

    leave(fight, fighter) {
      clearBoosts(fight, fighter)
      clearVolatile(fight, fighter)
      ease(mechanics.ailments, fight, fighter)
    },

    expectedDamage(fight, user, target, action) {
      const move = moveFor(fight, user, action)
      if (move.category === 'status') return 0
      if (move.needs !== '' && !holds(fight, user, target, move.needs)) return 0
      return mechanics.strength(fight, user, target, move)
    },

    describeMove,
    describeCondition: (world, fighter) => describeCondition(mechanics, world, fighter),
  })
  return rules
}
