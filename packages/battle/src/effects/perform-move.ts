import { type Hideout, hasTrait, hasTwist, type Move, Trait, Twist } from '@tallgrass/dex'
import { ELEMENTS, type Entity, MOVE_SLOTS } from '@tallgrass/engine'
import { type Action, STRUGGLE } from '../core/actions.ts'
import { harm } from '../core/fight.ts'
import type { Narrator } from '../core/narrator.ts'
import { losesMove } from './ailments.ts'
import { applyEffects, confuse } from './apply-effects.ts'
import { Flag, hasFlag, setFlag } from './components.ts'
import type { LeagueFight } from './league-fight.ts'
import { moveFor } from './mechanics.ts'
import { resolveMove } from './resolve-move.ts'

const CHARGING_LINES: Readonly<Record<Hideout | '', string>> = {
  '': 'is gathering power!',
  sky: 'went up high!',
  ground: 'burrowed underground!',
  water: 'dived underwater!',
  shadow: 'vanished!',
}
const LONGEST_STREAK = 255
const LAST_MOVE_FLAGS = Flag.failed | Flag.charging | Flag.recharging | Flag.tired
const FAILED_FLAGS = Flag.settled | Flag.failed

function hurtsItself(fight: LeagueFight, user: Entity): boolean {
  const { confusion } = fight.volatile
  if (!confusion[user]) return false
  confusion[user]--
  fight.narrator?.affected(user, confusion[user] ? 'confusion' : 'heal')
  fight.narrator?.tell(user, confusion[user] ? 'is confused!' : 'snapped out of its confusion!')
  if (!confusion[user] || !fight.dice.chance(1, 3)) return false
  fight.narrator?.tell(user, 'hurt itself in its confusion!')
  fight.narrator?.struck(user, 1)
  harm(fight, user, fight.mechanics.confusionDamage?.(fight, user) ?? 0)
  return true
}

/** Most turns nothing can stop a move, and this says so in one look. */
function isHindered({ volatile, ailment }: LeagueFight, user: Entity): boolean {
  const flags = volatile.flags[user] & (Flag.recharging | Flag.flinching)
  return (flags | ailment.kind[user] | volatile.confusion[user]) !== 0
}

function isStopped(fight: LeagueFight, user: Entity, move: Move): boolean {
  if (hasFlag(fight, user, Flag.recharging)) {
    fight.narrator?.tell(user, 'must recharge!')
    return true
  }
  if (losesMove(fight.mechanics.ailments, fight, user, move)) return true
  if (hasFlag(fight, user, Flag.flinching)) {
    fight.narrator?.tell(user, 'flinched!')
    return true
  }
  return hurtsItself(fight, user)
}

/** One Protect-like move carries on the streak of another. */
function shieldsAgain(fight: LeagueFight, user: Entity, move: Move): boolean {
  const last = moveFor(fight, user, fight.volatile.lastAction[user])
  return hasTrait(move, Trait.protects) && hasTrait(last, Trait.protects)
}

/** Pays for a freshly chosen move, and notes it for the moves that look back. */
function commit(fight: LeagueFight, user: Entity, action: Action, move: Move): void {
  const { lastAction, streak, used } = fight.volatile
  if (fight.mechanics.hasPp && action !== STRUGGLE) fight.moves.pp[user * MOVE_SLOTS + action]--
  const shields = hasTrait(move, Trait.protects) && shieldsAgain(fight, user, move)
  if (!shields && lastAction[user] !== action) streak[user] = 0
  lastAction[user] = action
  used[user] |= 1 << action
}

function charge(fight: LeagueFight, user: Entity, target: Entity, move: Move): void {
  fight.volatile.locked[user] = 1
  setFlag(fight, user, Flag.charging, true)
  fight.narrator?.tell(user, CHARGING_LINES[move.hides])
  applyEffects(fight, user, target, move, move.windUp)
}

/** Sets what a move that has worked binds its user to next. */
function bind(fight: LeagueFight, user: Entity, move: Move): void {
  const { locked } = fight.volatile
  setFlag(fight, user, Flag.tired, hasTrait(move, Trait.tiring))
  setFlag(fight, user, Flag.recharging, move.timing === 'recharge')
  if (move.timing !== 'rampage' || fight.hp.hp[user] === 0) {
    locked[user] = move.timing === 'recharge' ? 1 : 0
  } else if (locked[user] === 0) locked[user] = fight.dice.between(1, 2)
  else if (--locked[user] === 0) confuse(fight, user)
}

function conclude(fight: LeagueFight, user: Entity, move: Move, worked: boolean): void {
  const { flags, locked, streak } = fight.volatile
  streak[user] = worked ? Math.min(streak[user] + 1, LONGEST_STREAK) : 0
  flags[user] = (flags[user] & ~LAST_MOVE_FLAGS) | (worked ? Flag.settled : FAILED_FLAGS)
  if (worked && hasTwist(move, Twist.binds)) bind(fight, user, move)
  else locked[user] = 0
}

function announce(narrator: Narrator, user: Entity, move: Move): void {
  narrator.attacked(user, move.name, ELEMENTS[move.type] ?? 'Normal', move.category)
}

/** A Pokémon's whole go: whatever may stop it, then its move. */
export function performMove(
  fight: LeagueFight,
  user: Entity,
  target: Entity,
  action: Action,
): void {
  const move = moveFor(fight, user, action)
  const { flags, locked } = fight.volatile
  flags[user] |= Flag.acted
  const stopped = isHindered(fight, user) && isStopped(fight, user, move)
  if (!stopped && locked[user] === 0) {
    commit(fight, user, action, move)
    if (move.timing === 'charge') {
      charge(fight, user, target, move)
      return
    }
  }
  if (!stopped && fight.narrator !== undefined) announce(fight.narrator, user, move)
  conclude(fight, user, move, !stopped && resolveMove(fight, user, target, move))
}

/** Whether a move such as Gigaton Hammer has to sit this turn out. */
export function isResting(fight: LeagueFight, user: Entity, slot: number): boolean {
  return hasFlag(fight, user, Flag.tired) && fight.volatile.lastAction[user] === slot
}
