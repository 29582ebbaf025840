import { type Fighter, type StandardMove, Went } from '@tallgrass/standard'
import type { MoveEffect } from '../knowledge/effects.ts'
import type { MatchUp } from '../knowledge/match-ups.ts'
import { hasteOf, strengthOf } from '../knowledge/strength.ts'

/** Worth is measured in the target's remaining HP, so taking it all is worth 1, and then this. */
const KNOCKOUT = 0.5
const QUICK_KNOCKOUT = 0.3

function isFirstTurnOnly({ name }: StandardMove): boolean {
  return name === 'Fake Out' || name === 'First Impression'
}

/** In HP, as the two stand now. */
export function damageOf(effect: MoveEffect, user: Fighter, target: Fighter): number {
  if (effect.damage === 0 || (user.isOut && user.movesTried > 0 && isFirstTurnOnly(effect.move))) {
    return 0
  }
  return effect.damage * strengthOf(user, target, effect.move)
}

/** The share of an attack's damage that counts, given the turns or the life that it costs. */
function handinessOf({ move, charges }: MoveEffect): number {
  if (move.sacrifice || move.rules.spoiled) return 0.3
  if (charges || move.flags.delayed) return 0.45
  return move.flags.recharges ? 0.55 : 1
}

/** What the user's most harmful attack takes in a turn, in HP. */
export function threatOf({ effects }: MatchUp, user: Fighter, target: Fighter): number {
  const forbidden = user.isOut ? user.forbiddenSlots : 0
  let most = 0
  for (let slot = 0; slot < effects.length; slot++) {
    const effect = effects[slot]
    if (effect.damage === 0 || (forbidden >> slot) & 1) continue
    most = Math.max(most, damageOf(effect, user, target) * effect.chance * handinessOf(effect))
  }
  return most
}

export function outspeeds(own: MatchUp, user: Fighter, other: MatchUp, foe: Fighter): boolean {
  const isQuicker = own.speed * hasteOf(user) > other.speed * hasteOf(foe)
  return isQuicker !== user.battle.field.has('Trick Room')
}

function wouldFail(move: StandardMove, user: Fighter, target: Fighter): boolean {
  if (move.flags.delayed) return target.side.has('Future Sight')
  // Such as a Sucker Punch on a foe that keeps from attacking.
  const mayFail = move.rules.fails !== undefined && user.lastMoveId === move.id
  return mayFail && user.wentLastTurn === Went.failed
}

export function attackWorth(effect: MoveEffect, user: Fighter, target: Fighter): number {
  const { move, chance, priority } = effect
  const share = damageOf(effect, user, target) / target.hp
  if (share === 0) return 0
  const handiness = wouldFail(move, user, target) ? 0.01 : handinessOf(effect)
  if (share < 1) return share * chance * handiness
  const finish = 1 + KNOCKOUT + (priority > 0 ? QUICK_KNOCKOUT : 0)
  const cost = move.recoil > 0 || move.user || move.userAfterwards ? 0.02 : 0
  // A little for damage to spare, which a low roll may need.
  return (finish - cost + Math.min(share - 1, 0.1) / 2) * chance * handiness
}
