import type { Circumstance, Hideout } from '@tallgrass/dex'
import { Element, type Entity, MOVE_SLOTS, NO_ELEMENT, Species, store } from '@tallgrass/engine'
import { PASS } from '../core/actions.ts'
import type { Fight } from '../core/fight.ts'
import { Ailing, ailmentOf } from './ailments.ts'
import { Flag, hasFlag, Volatile } from './components.ts'
import { hasType, type Mechanics, moveFor } from './mechanics.ts'

type Check = (fight: Fight, user: Entity, target: Entity, mechanics: Mechanics) => boolean

/** Where a Pokémon is waiting out the first turn of a move such as Fly. */
export function hideoutOf(mechanics: Mechanics, fight: Fight, fighter: Entity): Hideout | '' {
  if (!hasFlag(fight.world, fighter, Flag.charging)) return ''
  return moveFor(mechanics, fight, fighter, store(fight.world, Volatile).lastAction[fighter]).hides
}

function wasHit({ world }: Fight, fighter: Entity): boolean {
  return store(world, Volatile).taken[fighter] > 0
}

/** Before the turn's order is known, speed is the best guess at it. */
const goesFirst: Check = ({ world }, user, target, mechanics) =>
  hasFlag(world, user, Flag.acted)
    ? !hasFlag(world, target, Flag.acted)
    : mechanics.speed(world, user) > mechanics.speed(world, target)

const CHECKS: Readonly<Record<Circumstance, Check>> = {
  'target-ailing': ({ world }, _, target) => ailmentOf(world, target) !== 0,
  'target-poisoned': ({ world }, _, target) =>
    ailmentOf(world, target) === Ailing.poison || ailmentOf(world, target) === Ailing.toxic,
  'target-asleep': ({ world }, _, target) => ailmentOf(world, target) === Ailing.sleep,
  'target-weak': ({ hp }, _, target) => hp.hp[target] * 2 <= hp.max[target],
  'target-hurt': (fight, _, target) => wasHit(fight, target),
  'target-hidden': (fight, _, target, mechanics) => hideoutOf(mechanics, fight, target) !== '',
  'target-attacking'(fight, user, target, mechanics) {
    // While sides are still choosing, the other's choice is a secret.
    if (!hasFlag(fight.world, user, Flag.acted)) return true
    const action = fight.side.action[fight.member.owner[target]]
    if (action >= PASS || hasFlag(fight.world, target, Flag.acted | Flag.recharging)) return false
    return moveFor(mechanics, fight, target, action).category !== 'status'
  },
  'target-not-higher'({ world }, user, target) {
    const { level } = store(world, Species)
    return level[target] <= level[user]
  },
  'user-ailing': ({ world }, user) =>
    ailmentOf(world, user) !== 0 && ailmentOf(world, user) < Ailing.sleep,
  'user-asleep': ({ world }, user) => ailmentOf(world, user) === Ailing.sleep,
  'user-hurt': wasHit,
  'user-unhurt': (fight, user) => !wasHit(fight, user),
  'hit-physically': ({ world }, user) => hasFlag(world, user, Flag.hitPhysically),
  'hit-specially': (fight, user) =>
    wasHit(fight, user) && !hasFlag(fight.world, user, Flag.hitPhysically),
  first: goesFirst,
  last: (fight, user, target, mechanics) => !goesFirst(fight, user, target, mechanics),
  'just-out': ({ world }, user) => !hasFlag(world, user, Flag.settled),
  'just-failed': ({ world }, user) => hasFlag(world, user, Flag.failed),
  'others-used'({ world, moves }, user, _, mechanics) {
    for (let slot = 0; slot < moves.count[user]; slot++) {
      const waits = mechanics.move(moves.id[user * MOVE_SLOTS + slot]).needs === 'others-used'
      if (!waits && !(store(world, Volatile).used[user] & (1 << slot))) return false
    }
    return moves.count[user] > 1
  },
  'shared-type'({ world }, user, target) {
    const { primary, secondary } = store(world, Element)
    if (hasType(world, target, primary[user])) return true
    return secondary[user] !== NO_ELEMENT && hasType(world, target, secondary[user])
  },
}

export function holds(
  mechanics: Mechanics,
  fight: Fight,
  user: Entity,
  target: Entity,
  circumstance: Circumstance | '',
): boolean {
  return circumstance !== '' && CHECKS[circumstance](fight, user, target, mechanics)
}
