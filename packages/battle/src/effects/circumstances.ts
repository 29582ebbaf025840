import type { Circumstance, Hideout, Move } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { MOVE_SLOTS, NO_ELEMENT } from '@tallgrass/pokemon'
import { PASS } from '../core/actions.ts'
import { Ailing, ailmentOf } from './ailments.ts'
import { Flag, hasFlag } from './components.ts'
import type { DexFight } from './dex-fight.ts'
import { hasType, moveFor } from './mechanics.ts'
import { primaryNow, secondaryNow } from './roost.ts'

type Check = (fight: DexFight, user: Entity, target: Entity, move: Move) => boolean

/** Where a Pokémon is waiting out the first turn of a move such as Fly. */
export function hideoutOf(fight: DexFight, fighter: Entity): Hideout | '' {
  if (!hasFlag(fight, fighter, Flag.charging)) return ''
  return moveFor(fight, fighter, fight.volatile.lastAction[fighter]).hides
}

function wasHit(fight: DexFight, fighter: Entity): boolean {
  return hasFlag(fight, fighter, Flag.struck)
}

function wasHurt(fight: DexFight, fighter: Entity): boolean {
  return fight.volatile.taken[fighter] > 0
}

/** The move that a Pokémon has used this turn, if it has. */
function moveJustUsed(fight: DexFight, fighter: Entity): Move | undefined {
  const moved = hasFlag(fight, fighter, Flag.acted) && !hasFlag(fight, fighter, Flag.stopped)
  return moved ? moveFor(fight, fighter, fight.volatile.lastAction[fighter]) : undefined
}

/** Before the turn's order is known, speed is the best guess at it. */
const goesFirst = (fight: DexFight, user: Entity, target: Entity): boolean =>
  hasFlag(fight, user, Flag.acted)
    ? !hasFlag(fight, target, Flag.acted)
    : fight.mechanics.speed(fight, user) > fight.mechanics.speed(fight, target)

const CHECKS: Readonly<Record<Circumstance, Check>> = {
  'target-ailing': (fight, _, target) => ailmentOf(fight, target) !== 0,
  'target-poisoned': (fight, _, target) =>
    ailmentOf(fight, target) === Ailing.poison || ailmentOf(fight, target) === Ailing.toxic,
  'target-asleep': (fight, _, target) => ailmentOf(fight, target) === Ailing.sleep,
  'target-weak': ({ hp }, _, target) => hp.hp[target] * 2 <= hp.max[target],
  'target-hurt': (fight, _, target) =>
    wasHurt(fight, target) || hasFlag(fight, target, Flag.wounded),
  'target-hidden': (fight, _, target) => hideoutOf(fight, target) !== '',
  'target-attacking'(fight, user, target) {
    // While sides are still choosing, the other's choice is a secret.
    if (!hasFlag(fight, user, Flag.acted)) return true
    const action = fight.side.action[fight.member.owner[target]]
    if (action >= PASS || hasFlag(fight, target, Flag.acted | Flag.recharging)) return false
    return moveFor(fight, target, action).category !== 'status'
  },
  'target-not-higher'(fight, user, target) {
    const { level } = fight.species
    return level[target] <= level[user]
  },
  'user-ailing': (fight, user) =>
    ailmentOf(fight, user) !== 0 && ailmentOf(fight, user) < Ailing.sleep,
  'user-asleep': (fight, user) => ailmentOf(fight, user) === Ailing.sleep,
  'user-hurt': wasHurt,
  'user-hit': wasHit,
  'user-unhurt': (fight, user) => !wasHit(fight, user),
  'hit-physically': (fight, user) => hasFlag(fight, user, Flag.hitPhysically),
  'hit-specially': (fight, user) =>
    wasHit(fight, user) && !hasFlag(fight, user, Flag.hitPhysically),
  first: goesFirst,
  last: (fight, user, target) => !goesFirst(fight, user, target),
  'just-out': (fight, user) => !hasFlag(fight, user, Flag.settled),
  'just-failed': (fight, user) => hasFlag(fight, user, Flag.failed),
  'others-used'(fight, user) {
    const { moves } = fight
    for (let slot = 0; slot < moves.count[user]; slot++) {
      const waits = fight.mechanics.move(moves.id[user * MOVE_SLOTS + slot]).needs === 'others-used'
      if (!waits && !(fight.volatile.used[user] & (1 << slot))) return false
    }
    return moves.count[user] > 1
  },
  'shared-type'(fight, user, target) {
    const shares = (type: number): boolean => type !== NO_ELEMENT && hasType(fight, user, type)
    return shares(primaryNow(fight, target)) || shares(secondaryNow(fight, target))
  },
  'own-species': (fight, user, _, move) => fight.species.number[user] === move.species,
  'answers-move': (fight, _, target, move) => moveJustUsed(fight, target) === move,
  'answers-twin'(fight, _, target, move) {
    const last = moveJustUsed(fight, target)
    return last !== move && last?.bonus === move.bonus && fight.volatile.streak[target] > 0
  },
}

/** Whether the circumstance holds that makes a move stronger. */
export function hasBonus(fight: DexFight, user: Entity, target: Entity, move: Move): boolean {
  return move.bonus !== '' && CHECKS[move.bonus](fight, user, target, move)
}

/** Whether a move needs something that is not so. */
export function lacksNeed(fight: DexFight, user: Entity, target: Entity, move: Move): boolean {
  return move.needs !== '' && !CHECKS[move.needs](fight, user, target, move)
}
