import { hasTrait, hasTwist, type Move, Trait, Twist } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { ELEMENTS, MOVE_SLOTS } from '@tallgrass/pokemon'
import { type Action, STRUGGLE } from '../core/actions.ts'
import type { Narrator } from '../core/narrator.ts'
import { applyEffects, confuse } from './apply-effects.ts'
import { CHARGING_LINES } from './charging-lines.ts'
import { Flag, hasFlag, setFighterFlag } from './components.ts'
import { resolveAtCost } from './costs.ts'
import type { DexFight } from './dex-fight.ts'
import { isHindered, tryToMove } from './hindrances.ts'
import { moveFor } from './mechanics.ts'
import { resolveMove } from './resolve-move.ts'
import { Result } from './result.ts'

const LONGEST_STREAK = 255
const SLOW_TWISTS = Twist.costs | Twist.binds | Twist.needs
const LAST_MOVE_FLAGS = Flag.failed | Flag.charging | Flag.recharging

/** One Protect-like move carries on the streak of another. */
function shieldsAgain(fight: DexFight, user: Entity, move: Move): boolean {
  const last = moveFor(fight, user, fight.volatile.lastAction[user])
  return hasTrait(move, Trait.protects) && hasTrait(last, Trait.protects)
}

/** Pays for a freshly chosen move, and notes it for the moves that look back. */
function commit(fight: DexFight, user: Entity, action: Action, move: Move): void {
  const { lastAction, streak, used } = fight.volatile
  if (fight.mechanics.hasPp && action !== STRUGGLE) fight.moves.pp[user * MOVE_SLOTS + action]--
  const shields = hasTrait(move, Trait.protects) && shieldsAgain(fight, user, move)
  if (!shields && lastAction[user] !== action) streak[user] = 0
  lastAction[user] = action
  used[user] |= 1 << action
}

function charge(fight: DexFight, user: Entity, target: Entity, move: Move): void {
  fight.volatile.locked[user] = 1
  setFighterFlag(fight, user, Flag.charging, true)
  fight.narrator?.tell(user, CHARGING_LINES[move.hides])
  applyEffects(fight, user, target, move, move.windUp)
}

/** A rampage that reaches its last turn ends in confusion, whatever comes of that turn. */
function rage(fight: DexFight, user: Entity, worked: boolean): void {
  const { locked } = fight.volatile
  const left = locked[user]
  locked[user] = 0
  if (fight.hp.hp[user] === 0) return
  if (left === 1 && hasFlag(fight, user, Flag.stopped)) setFighterFlag(fight, user, Flag.worn, true)
  else if (left === 1) confuse(fight, user)
  else if (worked) locked[user] = left === 0 ? fight.dice.between(1, 2) : left - 1
}

/** Sets what a move binds its user to next. */
function bind(fight: DexFight, user: Entity, move: Move, worked: boolean): void {
  const recharges = worked && move.timing === 'recharge'
  setFighterFlag(fight, user, Flag.recharging, recharges)
  if (move.timing === 'rampage') rage(fight, user, worked)
  else fight.volatile.locked[user] = recharges ? 1 : 0
}

function looksBackOnFailure(fight: DexFight, user: Entity): boolean {
  for (let slot = 0; slot < fight.moves.count[user]; slot++) {
    if (moveFor(fight, user, slot).bonus === 'just-failed') return true
  }
  return false
}

/**
 * The games count an idle move as a failure, and an excused one as none. That is told apart only
 * where a move will read it: the expert's dice are seeded from the flags, and replays rely on them.
 */
function countsAsFailure(fight: DexFight, user: Entity, move: Move, result: Result): boolean {
  if (result === Result.failed) return true
  if (!fight.mechanics.followsGames || !looksBackOnFailure(fight, user)) {
    return result === Result.excused
  }
  return result === Result.idle && !hasTrait(move, Trait.blameless)
}

function conclude(fight: DexFight, user: Entity, move: Move, result: Result): void {
  const { flags, locked, streak } = fight.volatile
  const worked = result <= Result.idle
  const failed = result !== Result.worked && countsAsFailure(fight, user, move, result)
  streak[user] = worked ? Math.min(streak[user] + 1, LONGEST_STREAK) : 0
  flags[user] = (flags[user] & ~LAST_MOVE_FLAGS) | Flag.settled | (failed ? Flag.failed : 0)
  if (hasTwist(move, Twist.binds)) bind(fight, user, move, worked)
  else locked[user] = 0
}

/** A move with nobody to aim at is only told of, since there is nothing to show. */
function announce(narrator: Narrator, user: Entity, target: Entity, move: Move): void {
  if (!target && move.aimed) narrator.tell(user, `used ${move.name}!`)
  else narrator.attacked(user, move.name, ELEMENTS[move.type] ?? 'Normal', move.category)
}

/** A Focus Punch that a hit has spoiled costs no PP, and does not count as used. */
function isSpoiled(fight: DexFight, user: Entity, move: Move): boolean {
  return (
    move.needs === 'user-unhurt' &&
    fight.mechanics.followsGames &&
    hasFlag(fight, user, Flag.struck)
  )
}

function performInFull(fight: DexFight, user: Entity, target: Entity, action: Action): void {
  const move = moveFor(fight, user, action)
  const { flags, locked } = fight.volatile
  const start = isHindered(fight, user) ? tryToMove(fight, user, move) : Result.worked
  if (start !== Result.worked) {
    flags[user] |= Flag.stopped
    conclude(fight, user, move, start)
    return
  }
  if (locked[user] === 0 && !isSpoiled(fight, user, move)) {
    commit(fight, user, action, move)
    setFighterFlag(fight, user, Flag.tired, hasTrait(move, Trait.tiring))
    if (move.timing === 'charge') {
      charge(fight, user, target, move)
      return
    }
  }
  if (fight.narrator !== undefined) announce(fight.narrator, user, target, move)
  const result = hasTwist(move, Twist.costs)
    ? resolveAtCost(fight, user, target, move)
    : resolveMove(fight, user, target, move)
  conclude(fight, user, move, result)
}

/** A Pokémon's whole go: whatever may stop it, then its move. `target` is 0 if it has fainted. */
export function performMove(fight: DexFight, user: Entity, target: Entity, action: Action): void {
  const move = moveFor(fight, user, action)
  const { flags, locked, streak } = fight.volatile
  flags[user] |= Flag.acted
  if (hasTwist(move, SLOW_TWISTS) || locked[user] !== 0 || isHindered(fight, user)) {
    performInFull(fight, user, target, action)
    return
  }
  // Most goes need no more than this, and it is short enough for the compiler to inline.
  commit(fight, user, action, move)
  if (fight.narrator !== undefined) announce(fight.narrator, user, target, move)
  const result = resolveMove(fight, user, target, move)
  flags[user] = (flags[user] & ~(LAST_MOVE_FLAGS | Flag.tired)) | Flag.settled
  if (result !== Result.worked) conclude(fight, user, move, result)
  else if (streak[user] < LONGEST_STREAK) streak[user]++
}

/** Whether a move such as Gigaton Hammer has to sit this turn out. */
export function isResting(fight: DexFight, user: Entity, slot: number): boolean {
  return hasFlag(fight, user, Flag.tired) && fight.volatile.lastAction[user] === slot
}
