// All that stands between a move that has been announced and its target.
import { ask, tell } from '../hooks/dispatch.ts'
import type { Stop } from '../hooks/hooks.ts'
import { At } from '../hooks/moments.ts'
import { Went } from '../state/cells.ts'
import type { MoveUse } from '../state/move-use.ts'
import { isOutOfReach, misses } from './accuracy.ts'
import { landHits, landOnField } from './hits.ts'
import { Result } from './impact.ts'
import { isImmune } from './types.ts'

function fail(move: MoveUse): false {
  move.user.battle.log?.add({ type: 'failed', who: move.user.who })
  return false
}

/** Whether it gets as far as taking aim. */
function isReady(move: MoveUse): boolean {
  const { user } = move
  if (move.facts.rules.fails?.(move)) return fail(move)
  tell(At.prepare, user, undefined, move)
  const { out } = user.side.foe
  return !(out.hp > 0 && ask(At.intervenes, out, undefined, move))
}

export function isUnaffected(move: MoveUse): boolean {
  const { user, target } = move
  if (isImmune(move) || move.facts.rules.spares?.(move)) return true
  if (target === user) return false
  if (move.flags.powder && target.hasType('Grass')) return true
  return Boolean(ask(At.failsOn, user, undefined, move))
}

/** What keeps a move from its target before its type and accuracy count: distance, or a block. */
export function obstacleTo(move: MoveUse): Stop | undefined {
  const { user, target } = move
  const { log } = user.battle
  if (isOutOfReach(move)) {
    log?.add({ type: 'missed', who: user.who, target: target.who })
    return 'failed'
  }
  const stop = ask(At.blocksMove, target, undefined, move)
  if (stop !== undefined) log?.addAnswer({ type: 'blocked', who: target.who })
  return stop
}

function breakProtection({ target }: MoveUse): void {
  let broke = false
  for (const holder of [target, target.side]) {
    const shields = holder.conditions.filter(({ effect }) => effect.details.shields)
    for (const { effect } of shields) broke = holder.remove(effect.name) || broke
  }
  if (broke) target.drop('stalling')
}

/** Returns whether the move has worked. One that meets a shield is noted as excused. */
export function aimAtPokemon(move: MoveUse): boolean {
  const { user, target } = move
  const instead = move.facts.rules.instead?.(move)
  if (instead !== undefined) return instead || fail(move)
  if (!isReady(move)) return false
  const stop = obstacleTo(move)
  if (stop === 'excused') user.went = Went.excused
  if (stop !== undefined) return false
  if (isUnaffected(move)) {
    user.battle.log?.add({ type: 'immune', who: target.who })
    return false
  }
  if (misses(move)) return false
  if (move.flags.breaksProtection) breakProtection(move)
  return landHits(move) || (user.battle.move === move && fail(move))
}

export function aimAtField(move: MoveUse): boolean {
  const { user, target } = move
  if (!isReady(move)) return false
  if (move.aim === 'foe side' && target.hp > 0 && ask(At.blocksSideMove, target, undefined, move)) {
    return false
  }
  if (move.aim === 'field') move.target = user
  const result = landOnField(move)
  if (result === Result.idle) user.went = Went.excused
  return result === Result.worked || fail(move)
}
