import { ask, inParts, partsAt, scale, tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import type { MoveUse } from '../state/move-use.ts'
import { isUnaware } from './damage.ts'
import { HIGHEST_STAGE } from './stages.ts'

const CERTAIN = 100

function accuracyStage({ user, target }: MoveUse): number {
  const stage = user.stage('accuracy')
  return stage !== 0 && isUnaware(target) ? 0 : stage
}

function evasionStage(move: MoveUse): number {
  const { user, target } = move
  const stage = target.stage('evasion')
  if (stage === 0 || move.ignoresEvasion || isUnaware(user)) return 0
  return stage > 0 && target.hasTrait(Trait.identified) ? 0 : stage
}

function withStage(accuracy: number, stage: number): number {
  return stage > 0 ? (accuracy * (3 + stage)) / 3 : (accuracy * 3) / (3 - stage)
}

function isSure(move: MoveUse): boolean {
  const { user, target } = move
  return Boolean(
    ask(At.locksOn, user, target, move) || ask(At.cannotEvade, target, undefined, move),
  )
}

/** The target is hidden where the move cannot reach it. */
export function isOutOfReach(move: MoveUse): boolean {
  const { user, target } = move
  if (!target.isHidden || move.facts.rules.neverMisses?.(move)) return false
  return !ask(At.locksOn, user, target, move) && Boolean(ask(At.dodges, target, undefined, move))
}

/** In percent, before what makes a move certain. */
export function usualChance(move: MoveUse): number {
  if (move.accuracy === 0) return CERTAIN
  if (move.facts.rules.knocksOut) return move.accuracy
  const accuracy = scale(At.accuracy, move.accuracy, move.user, move.target, move)
  const sum = accuracyStage(move) - evasionStage(move)
  if (sum === 0) return accuracy
  return Math.floor(withStage(accuracy, Math.max(-HIGHEST_STAGE, Math.min(HIGHEST_STAGE, sum))))
}

export function misses(move: MoveUse): boolean {
  const { user } = move
  if ((move.aim === 'self' && !move.isAttack) || move.facts.rules.neverMisses?.(move)) return false
  const chance = scale(At.finalAccuracy, usualChance(move), user, undefined, move)
  if (chance >= CERTAIN || isSure(move) || user.battle.chance(chance, CERTAIN)) return false
  user.battle.log?.add({ type: 'missed', who: user.who, target: move.target.who })
  tell(At.missed, user, undefined, move)
  return true
}

/** For each later hit of a move such as Triple Axel. The two stages count one after the other. */
export function missesAgain(move: MoveUse): boolean {
  const { user, target } = move
  if (move.accuracy === 0 || isSure(move)) return false
  const staged = withStage(withStage(move.accuracy, accuracyStage(move)), -evasionStage(move))
  // Showdown's abilities and items have no effect on a chance that is not a whole number.
  const parts = partsAt(At.accuracy, user, target, move)
  return !user.battle.chance(Number.isInteger(staged) ? inParts(staged, parts) : staged, CERTAIN)
}
