import { type Action, defineRuleSet, type Fight, type RuleSet } from '@tallgrass/battle'
import { FIGHTER_COMPONENTS } from '@tallgrass/battle/dex'
import type { Entity } from '@tallgrass/engine'
import { beginMove, chanceToHit, hitDamage, reachesTarget, usualHits } from '../program/foresee.ts'
import { cloneBattle } from '../program/scratch.ts'
import { ROLLS } from '../rules/damage.ts'
import { moveFor, usableSlots } from '../rules/requests.ts'
import { STANDARD_COMPONENTS } from '../state/components.ts'
import type { Fighter } from '../state/fighter.ts'
import { Brought } from './aftermath.ts'
import { Disclosed } from './disclosed.ts'
import { standardBattleOf } from './installed.ts'
import { describeMove } from './move-choice.ts'
import { type Host, standardReferee } from './referee.ts'

function fighterOf(fight: Fight, pokemon: Entity): Fighter {
  return standardBattleOf(fight).fighters.find(({ entity }) => entity === pokemon) as Fighter
}

function expectedDamage({ battle, seat }: Fighter, action: Action): number {
  const user = cloneBattle(battle).fighters[seat]
  const move = beginMove(user, moveFor(user, action))
  if (!move.isAttack || !reachesTarget(move)) return 0
  return hitDamage(move, ROLLS / 2) * usualHits(move) * chanceToHit(move)
}

function refuseSingleMove(): never {
  throw new Error('The Standard rules play whole turns in a game, and no move by itself.')
}

export function defineStandardRules(host: Host): RuleSet {
  return defineRuleSet({
    id: 'standard',
    name: 'Standard',
    components: [...FIGHTER_COMPONENTS, ...STANDARD_COMPONENTS, Disclosed, Brought],
    referee: standardReferee(host),
    canUse: (fight, user, slot) => ((usableSlots(fighterOf(fight, user)) >> slot) & 1) === 1,
    describeMove: (fight, user, _target, action) => describeMove(fighterOf(fight, user), action),
    expectedDamage: (fight, user, _target, action) =>
      expectedDamage(fighterOf(fight, user), action),
    nearIsFirst: refuseSingleMove,
    act: refuseSingleMove,
  })
}
