// What a move would do, by the same rules that play it. All of this changes the battle: give it a copy.
import type { StandardMove } from '../define/move.ts'
import { ask, revise, scale, tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import { usualChance } from '../rules/accuracy.ts'
import { isUnaffected, obstacleTo } from '../rules/aim.ts'
import { basePowerOf, criticalOdds, damageAt } from '../rules/damage.ts'
import { takeOffField } from '../rules/leaving.ts'
import { putOnField } from '../rules/switching.ts'
import { priorityOf } from '../rules/turn.ts'
import { newUse, shape } from '../rules/use-move.ts'
import type { Fighter } from '../state/fighter.ts'
import type { MoveUse } from '../state/move-use.ts'
import { Step } from '../state/queue.ts'

const USUAL_HITS = 3

/** Has a Pokémon stand on the field, unshielded and within reach. Nothing reacts to it. */
export function standOut(fighter: Fighter): void {
  const { out } = fighter.side
  if (out !== fighter) {
    if (out.isOut) takeOffField(out)
    putOnField(fighter, false)
  }
  for (let at = fighter.conditions.length - 1; at >= 0; at--) {
    const { name, details, traits } = fighter.conditions[at].effect
    if (details.shields || traits & Trait.hidden || name === 'charging') fighter.drop(name)
  }
}

/** Queues a move for it, as if it had chosen that and were yet to make it. */
export function expectMove(fighter: Fighter, move: StandardMove): void {
  const { queue } = fighter.battle
  queue.setPriority(queue.add(Step.move, fighter, move.id), priorityOf(fighter, move))
}

/** Begins a use of a move, on a foe that attacks in the same turn. Hooks may change the move. */
export function beginMove(user: Fighter, facts: StandardMove): MoveUse {
  const move = newUse(facts, user, 'chosen')
  const foe = user.side.foe.out
  move.priority = priorityOf(user, facts)
  if (move.priority > 0 || (move.priority === 0 && user.speed > foe.speed)) {
    expectMove(foe, user.battle.catalogue.moves.find('Struggle'))
  }
  user.movesTried++
  user.battle.move = move
  user.battle.cause = move
  shape(move)
  return move
}

/** Takes a move up to its first hit. Returns whether it gets there, if it does not miss. */
export function reachesTarget(move: MoveUse): boolean {
  const { user, target } = move
  if (ask(At.tryMove, user, undefined, move)) return false
  tell(At.prepare, user, undefined, move)
  if (move.aim === 'foe side') return !ask(At.blocksSideMove, target, undefined, move)
  if (obstacleTo(move) || isUnaffected(move)) return false
  move.hit = 1
  if (move.facts.rules.beforeHit?.(move) === false) return false
  tell(At.beforeHit, user, undefined, move)
  return true
}

/** The damage of one hit, whatever HP the target has. `roll` is from 0, for the most, to 15. */
export function hitDamage(move: MoveUse, roll: number, critical = false): number {
  const fixed = move.facts.rules.fixedDamage?.(move)
  if (fixed !== undefined) return Math.max(0, Math.floor(fixed))
  const power = basePowerOf(move)
  if (power === 0) return 0
  const isCritical = critical || criticalOdds(move) === 1
  move.critical = isCritical && !ask(At.blocksCritical, move.target, undefined, move)
  return damageAt(move, power, roll)
}

/** From 0 to 1. */
export function chanceToHit(move: MoveUse): number {
  const { user, target } = move
  if (move.facts.rules.neverMisses?.(move)) return 1
  if (ask(At.locksOn, user, target, move) || ask(At.cannotEvade, target, undefined, move)) return 1
  return Math.min(1, scale(At.finalAccuracy, usualChance(move), user, undefined, move) / 100)
}

export function usualHits(move: MoveUse): number {
  if (move.hits === 1) return 1
  return revise(At.hits, move.hits === '2-5' ? USUAL_HITS : move.hits, move.user, move)
}
