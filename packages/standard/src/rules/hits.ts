// A move that has reached its target: each hit, and what follows the last.
import { DRAIN, RECOIL } from '../define/effect.ts'
import { ask, revise, tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import type { MoveUse } from '../state/move-use.ts'
import { missesAgain } from './accuracy.ts'
import { NO_DAMAGE, recoilFrom, rollDamage } from './damage.ts'
import { settleFaints } from './fainting.ts'
import { update } from './field.ts'
import { checkHalved } from './health.ts'
import { affectTarget, applySideEffects, drag, Result, settleUser } from './impact.ts'
import { isImmune } from './types.ts'

/** Two and three hits come up 35% of the time each, and four and five 15%. */
const TWO_TO_FIVE = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5]

/** What became of one hit, when it is not the HP that it took. */
const Hit = { noDamage: NO_DAMAGE, intercepted: -2, failed: -3 } as const

export function reportStrike(move: MoveUse): void {
  const { target, critical } = move
  const effectiveness = 2 ** move.effectiveness
  target.battle.log?.add({ type: 'struck', who: target.who, effectiveness, critical })
}

function deal(move: MoveUse, damage: number): number {
  const { user, target, facts } = move
  if (target.battle.log !== undefined) reportStrike(move)
  const amount = facts.rules.merciful ? Math.min(damage, target.hp - 1) : damage
  const dealt = target.hurt(Math.max(0, amount), user, move)
  if (dealt > 0 && facts.drain > 0) user.heal(Math.round(dealt * facts.drain), target, DRAIN)
  return dealt
}

function react(move: MoveUse, dealt: number): void {
  const { user, target } = move
  const before = user.hp
  tell(At.damaged, target, user, move, dealt)
  if (user.hp > 0) move.facts.rules.afterHit?.(move)
  checkHalved(user, before)
}

function hitDirectly(move: MoveUse): number {
  const { user, target } = move
  if (move.hit > 1 && isImmune(move)) return Hit.failed
  const damage = rollDamage(move)
  const dealt = damage === NO_DAMAGE ? Hit.noDamage : deal(move, damage)
  const affected = affectTarget(move)
  const result = settleUser(move, affected)
  if (dealt === Hit.noDamage && result !== Result.worked) {
    return result === Result.idle ? Hit.intercepted : Hit.failed
  }
  applySideEffects(move, true)
  const drags = move.facts.switches === 'target' && target.hp > 0 && user.hp > 0
  if (drags && target.side.canSwitch) drag(target)
  if (dealt !== Hit.noDamage) react(move, dealt)
  return dealt
}

function hitOnce(move: MoveUse): number {
  const { user, target } = move
  if (move.facts.rules.beforeHit?.(move) === false) return Hit.failed
  tell(At.beforeHit, user, undefined, move)
  const taken = ask(At.intercepts, target, undefined, move)
  if (taken === undefined) return hitDirectly(move)
  if (taken === 'deflected') user.battle.log?.add({ type: 'failed', who: user.who })
  else {
    settleUser(move, Result.worked)
    applySideEffects(move, false)
  }
  return Hit.intercepted
}

function countHits(move: MoveUse): number {
  const { user, hits } = move
  if (hits === 1) return 1
  const usual = hits === '2-5' ? TWO_TO_FIVE[user.battle.random(TWO_TO_FIVE.length)] : hits
  return revise(At.hits, usual, user, move)
}

function canGoOn(move: MoveUse): boolean {
  const { user, target } = move
  if (target.hp === 0 || user.hp === 0) return false
  if (user.ailment === 'sleep' && !move.flags.usableAsleep && !move.chosen?.flags.usableAsleep) {
    return false
  }
  return !(move.rollsEachHit && missesAgain(move))
}

function takeRecoil(move: MoveUse): void {
  const { user } = move
  const recoil = move.totalDamage === 0 ? 0 : recoilFrom(move, move.totalDamage)
  const before = user.hp
  if (recoil > 0) user.hurt(recoil, user, RECOIL)
  move.facts.rules.afterHits?.(move)
  checkHalved(user, before)
}

function noteAttack({ user, target }: MoveUse, dealt: number, hits: number): void {
  if (dealt < 0 || user === target) return
  target.timesHit += hits
  target.lastBlow = dealt + 1
  if (dealt > 0) target.woundedBy |= 1 << user.seat
}

/** Whether Sheer Force has done away with all that follows a hit. */
export function skipsAftermath(move: MoveUse): boolean {
  return move.sheer && move.user.hasAbility('Sheer Force')
}

/** Returns whether the move has worked. */
export function landHits(move: MoveUse): boolean {
  const { user, target } = move
  const { battle } = user
  const planned = countHits(move)
  let landed = 0
  let last: number = Hit.failed
  while (landed < planned && (landed === 0 ? target.hp > 0 : canGoOn(move))) {
    move.hit = landed + 1
    last = hitOnce(move)
    if (last === Hit.failed) break
    landed++
    if (last > 0) move.totalDamage += last
    move.facts.rules.eachHit?.(move)
    update(battle)
  }
  if (landed === 0) return false
  move.landed = true
  if (move.hits !== 1) battle.log?.add({ type: 'hits', who: target.who, hits: landed })
  settleFaints(battle)
  takeRecoil(move)
  if (target.isOut) noteAttack(move, last, landed)
  update(battle)
  if (skipsAftermath(move)) return true
  if (last >= Hit.noDamage) tell(At.afterHits, target, user, move)
  checkHalved(target, target.hpWhenHurt + move.totalDamage)
  return true
}

/** For a move that is aimed at a side or the field. */
export function landOnField(move: MoveUse): number {
  if (move.facts.rules.beforeHit?.(move) === false) return Result.failed
  return settleUser(move, affectTarget(move))
}
