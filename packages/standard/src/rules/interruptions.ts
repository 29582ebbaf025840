// What a move, ability or item can set off in the middle of a turn.
import type { StandardMove } from '../define/move.ts'
import { ask, tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import type { Fighter } from '../state/fighter.ts'
import type { MoveUse } from '../state/move-use.ts'
import { NONE, Step } from '../state/queue.ts'
import { terastallize } from './forms.ts'
import { takeGo } from './use-move.ts'

export function flinch(fighter: Fighter): void {
  tell(At.flinched, fighter)
}

/** Tells its effects that the weather has changed for it alone. */
export function feelWeather(fighter: Fighter): void {
  tell(At.weatherChange, fighter, undefined, fighter.battle.cause)
}

export function skipsCharge(user: Fighter): boolean {
  return Boolean(ask(At.skipsCharge, user))
}

/** Binds a move's user to it until the next turn, when it strikes. */
export function beginCharge(move: MoveUse): void {
  const { user } = move
  user.add('charging', move.target)
  user.stateOf('charging').value = move.facts.id
  user.stateOf('charging').extra = 1
  tell(At.prepare, user, undefined, move)
}

/** Has a Pokémon make the move that it has queued now, after any Terastallization. */
export function moveAtOnce(fighter: Fighter): void {
  const { queue } = fighter.battle
  const move = fighter.pendingMove
  if (!move || !queue.cancelMove(fighter) || fighter.hp === 0) return
  const tera = queue.find(Step.terastallize, fighter)
  if (tera !== NONE) {
    queue.removeAt(tera)
    terastallize(fighter)
  }
  takeGo(fighter, move, move.priority)
}

/** Gives a Pokémon one more go with a move, as the next action. */
export function grantGo(fighter: Fighter, move: StandardMove): void {
  fighter.battle.queue.add(Step.rushedMove, fighter, move.id)
}

/** The priority of the move that it has yet to make, or 0. */
export function pendingPriority(fighter: Fighter): number {
  const { queue } = fighter.battle
  const index = queue.findMove(fighter)
  return index === NONE ? 0 : queue.priorityAt(index)
}

/** Tells a move, and its target's effects, that a substitute has taken the hit. */
export function tellSubstituteHit(move: MoveUse): void {
  const { battle } = move
  const { cause } = battle
  battle.cause = move
  move.facts.rules.hitSubstitute?.(move)
  battle.cause = cause
  tell(At.substituteHit, move.target, undefined, move)
}
