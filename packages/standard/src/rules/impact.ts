// What one hit does besides damage.
import type { SideEffect } from '../define/definitions.ts'
import { ask, tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import type { Fighter } from '../state/fighter.ts'
import type { MoveUse } from '../state/move-use.ts'

/**
 * What came of a part of a move. Of several parts, the highest counts. An `idle` move has no
 * further effect, and has not failed.
 */
export const Result = { none: 0, idle: 1, failed: 2, worked: 3 } as const

function resultOf(answer: unknown): number {
  if (answer === 'idle') return Result.idle
  return answer === false ? Result.failed : Result.worked
}

export function applyTo(pokemon: Fighter, effect: SideEffect, move: MoveUse): number {
  const { stages, ailment, condition, apply } = effect
  const { user } = move
  let result: number = Result.none
  if (stages !== undefined) result = resultOf(pokemon.changeStages(stages, user))
  if (ailment !== undefined) {
    // Even a Toxic Thread that has slowed its target fails, if it cannot poison.
    if (!pokemon.inflict(ailment, user)) return Result.failed
    result = Result.worked
  }
  if (condition !== undefined) result = Math.max(result, resultOf(pokemon.add(condition, user)))
  if (apply !== undefined) result = Math.max(result, resultOf(apply(pokemon, move)))
  return result
}

export function isFieldWide({ aim }: MoveUse): boolean {
  return aim === 'field' || aim === 'own side' || aim === 'foe side' || aim === 'team'
}

function startConditions(move: MoveUse): number {
  const { user, target } = move
  const { sideCondition, fieldCondition } = move.facts
  if (sideCondition !== undefined) return resultOf(target.side.add(sideCondition, user))
  if (fieldCondition !== undefined) return resultOf(user.battle.field.add(fieldCondition, user))
  return Result.none
}

/** The move's own effects on its target. An ailment or a healing that fails ends them at once. */
export function affectTarget(move: MoveUse): number {
  const { user, target, facts, impact } = move
  let result: number = Result.none
  if (move.heal > 0) {
    if (target.hp >= target.maxHp) return Result.failed
    if (!target.heal(Math.round(target.maxHp * move.heal))) return Result.failed
    result = Result.worked
  }
  if (impact !== undefined) {
    result = Math.max(result, applyTo(target, impact, move))
    if (impact.ailment !== undefined && result === Result.failed) return result
  }
  result = Math.max(result, startConditions(move))
  if (facts.switches === 'target') result = Math.max(result, resultOf(target.side.canSwitch))
  if (facts.rules.hit) result = Math.max(result, resultOf(facts.rules.hit(move)))
  if (!isFieldWide(move)) tell(At.hit, target, user, move)
  return result
}

/** What the move costs or earns its user, given how it has gone for the target. */
export function settleUser(move: MoveUse, result: number): number {
  const { user } = move
  if (move.facts.sacrifice === 'if it hits') user.faint()
  if (!move.switchesUser) return result === Result.none ? Result.worked : result
  const settled = Math.max(result, resultOf(user.side.canSwitch))
  if (settled === Result.worked && user.hp > 0) {
    user.isLeaving = true
    user.leavingByMoveId = move.facts.id
  }
  return settled
}

function comesUp(move: MoveUse, { chance }: SideEffect): boolean {
  return chance === undefined || move.user.battle.chance(chance, 100)
}

/** `reached` is false when a substitute took the hit, and only the user's share is left. */
export function applySideEffects(move: MoveUse, reached: boolean): void {
  const { user, target, userEffect, sideEffects } = move
  if (userEffect !== undefined && comesUp(move, userEffect)) applyTo(user, userEffect, move)
  if (sideEffects === undefined) return
  const isShielded = !reached || target.hasTrait(Trait.blocksSideEffects)
  for (let at = 0; at < sideEffects.length; at++) {
    const effect = sideEffects[at]
    if (isShielded && !effect.onUser) continue
    if (comesUp(move, effect)) applyTo(effect.onUser ? user : target, effect, move)
  }
}

/** Marks a Pokémon to be dragged out once the action is over, unless it holds its ground. */
export function drag(fighter: Fighter): boolean {
  if (ask(At.blocksDrag, fighter)) {
    fighter.battle.log?.addAnswer({ type: 'blocked', who: fighter.who })
    return false
  }
  fighter.isDragged = true
  return true
}
