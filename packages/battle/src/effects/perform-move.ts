import { type Hideout, hasTrait, type Move, Trait } from '@tallgrass/dex'
import { ELEMENTS, type Entity, MOVE_SLOTS, store } from '@tallgrass/engine'
import { type Action, STRUGGLE } from '../core/actions.ts'
import { type Fight, harm } from '../core/fight.ts'
import { losesMove } from './ailments.ts'
import { applyEffects, confuse } from './apply-effects.ts'
import { Flag, hasFlag, setFlag, Volatile } from './components.ts'
import { type Mechanics, moveFor } from './mechanics.ts'
import { resolveMove } from './resolve-move.ts'

const CHARGING_LINES: Readonly<Record<Hideout | '', string>> = {
  '': 'is gathering power!',
  sky: 'went up high!',
  ground: 'burrowed underground!',
  water: 'dived underwater!',
  shadow: 'vanished!',
}
const LONGEST_STREAK = 255

function hurtsItself(mechanics: Mechanics, fight: Fight, user: Entity): boolean {
  const { confusion } = store(fight.world, Volatile)
  if (!confusion[user]) return false
  confusion[user]--
  fight.narrator?.affected(user, confusion[user] ? 'confusion' : 'heal')
  fight.narrator?.tell(user, confusion[user] ? 'is confused!' : 'snapped out of its confusion!')
  if (!confusion[user] || !fight.dice.chance(1, 3)) return false
  fight.narrator?.tell(user, 'hurt itself in its confusion!')
  fight.narrator?.struck(user, 1)
  harm(fight, user, mechanics.confusionDamage?.(fight, user) ?? 0)
  return true
}

function isStopped(mechanics: Mechanics, fight: Fight, user: Entity, move: Move): boolean {
  if (hasFlag(fight.world, user, Flag.recharging)) {
    fight.narrator?.tell(user, 'must recharge!')
    return true
  }
  if (losesMove(mechanics.ailments, fight, user, move)) return true
  if (hasFlag(fight.world, user, Flag.flinching)) {
    fight.narrator?.tell(user, 'flinched!')
    return true
  }
  return hurtsItself(mechanics, fight, user)
}

/** Pays for a freshly chosen move, and notes it for the moves that look back. */
function commit(mechanics: Mechanics, fight: Fight, user: Entity, action: Action): void {
  const { lastAction, streak, used } = store(fight.world, Volatile)
  if (mechanics.hasPp && action !== STRUGGLE) fight.moves.pp[user * MOVE_SLOTS + action]--
  if (streak[user] > 0 && lastAction[user] !== action) {
    const before = moveFor(mechanics, fight, user, lastAction[user])
    const now = moveFor(mechanics, fight, user, action)
    if (!(before.traits & now.traits & Trait.protects)) streak[user] = 0
  }
  lastAction[user] = action
  used[user] |= 1 << action
}

/** Sets what the move binds its user to next. A move that did not work binds it to nothing. */
function conclude(fight: Fight, user: Entity, move: Move, worked: boolean): void {
  const { world } = fight
  const { locked, streak } = store(world, Volatile)
  const recharges = worked && move.timing === 'recharge'
  streak[user] = worked ? Math.min(streak[user] + 1, LONGEST_STREAK) : 0
  setFlag(world, user, Flag.settled, true)
  setFlag(world, user, Flag.failed, !worked)
  setFlag(world, user, Flag.charging, false)
  setFlag(world, user, Flag.recharging, recharges)
  if (!worked || move.timing !== 'rampage' || fight.hp.hp[user] === 0) {
    locked[user] = recharges ? 1 : 0
  } else if (locked[user] === 0) locked[user] = fight.dice.between(1, 2)
  else if (--locked[user] === 0) confuse(fight, user)
}

/** A Pokémon's whole go: whatever may stop it, then its move. */
export function performMove(
  mechanics: Mechanics,
  fight: Fight,
  user: Entity,
  target: Entity,
  action: Action,
): void {
  const { world } = fight
  const move = moveFor(mechanics, fight, user, action)
  const { locked } = store(world, Volatile)
  setFlag(world, user, Flag.acted, true)
  if (isStopped(mechanics, fight, user, move)) {
    conclude(fight, user, move, false)
    return
  }
  if (locked[user] === 0) commit(mechanics, fight, user, action)
  if (move.timing === 'charge' && locked[user] === 0) {
    locked[user] = 1
    setFlag(world, user, Flag.charging, true)
    fight.narrator?.tell(user, CHARGING_LINES[move.hides])
    applyEffects(mechanics, fight, user, target, move, move.windUp)
    return
  }
  fight.narrator?.attacked(user, move.name, ELEMENTS[move.type] ?? 'Normal', move.category)
  conclude(fight, user, move, resolveMove(mechanics, fight, user, target, move))
}

/** Whether a move such as Gigaton Hammer has to sit this turn out. */
export function isResting(fight: Fight, user: Entity, slot: number, move: Move): boolean {
  if (!hasTrait(move, Trait.tiring)) return false
  const { lastAction, streak } = store(fight.world, Volatile)
  return lastAction[user] === slot && streak[user] > 0
}
