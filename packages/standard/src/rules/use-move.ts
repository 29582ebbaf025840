// A Pokémon's go, from whatever may stop it to what follows its move.
import type { StandardMove } from '../define/move.ts'
import { ask, tell } from '../hooks/dispatch.ts'
import type { Stop } from '../hooks/hooks.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import { Went } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { type MoveOrigin, MoveUse } from '../state/move-use.ts'
import { aimAtField, aimAtPokemon } from './aim.ts'
import { typeIndexOf } from './chart.ts'
import { bindingOf } from './conditions.ts'
import { settleFaints } from './fainting.ts'
import { checkHalved } from './health.ts'
import { skipsAftermath } from './hits.ts'
import { applyTo, isFieldWide } from './impact.ts'
import { spendPp } from './movesets.ts'

/** The one place that knows how many stand on a side. */
function targetFor(user: Fighter, aim: MoveUse['aim']): Fighter {
  const isOwn = aim === 'self' || aim === 'own side' || aim === 'team' || aim === 'ally'
  return isOwn ? user : user.side.foe.out
}

export function newUse(facts: StandardMove, user: Fighter, origin: MoveOrigin): MoveUse {
  return new MoveUse(facts, user, targetFor(user, facts.target), origin)
}

function wentBy(stop: Stop): number {
  return stop === 'excused' ? Went.excused : Went.failed
}

/** Lets the move itself, and then abilities, items and conditions, change this use of it. */
export function shape(move: MoveUse): void {
  const { user, facts } = move
  if (facts.rules.adjust) {
    facts.rules.adjust(move)
    move.target = targetFor(user, move.aim)
  }
  tell(At.changeType, user, undefined, move)
  tell(At.changeMove, user, move.target, move)
}

/** A move that another has called presses on the PP of that one. */
function feelPressure(move: MoveUse, caller: StandardMove | undefined): void {
  const { user, origin } = move
  const foe = user.side.foe.out
  if (!foe.hasTrait(Trait.pressures) || (origin !== 'chosen' && origin !== 'called')) return
  const isAimedAtFoe = move.target === foe && move.aim !== 'foe side'
  if (isAimedAtFoe || move.flags.alwaysPressured) spendPp(user, caller ?? move.facts, 1)
}

function afterSuccess(move: MoveUse): void {
  const { user, facts } = move
  if (facts.userAfterwards) applyTo(user, facts.userAfterwards, move)
  if (skipsAftermath(move) || move.flags.delayed) return
  const before = user.hp
  facts.rules.afterUse?.(move)
  tell(At.afterUse, user, undefined, move)
  if (move.isAttack) checkHalved(user, before)
}

function launch(move: MoveUse): number {
  const { user, facts } = move
  const isWide = isFieldWide(move)
  move.launched = true
  if (facts.sacrifice === 'always') user.faint()
  if (!isWide && move.target.fainted && !move.flags.delayed) {
    user.battle.log?.add({ type: 'noTarget', who: user.who })
    return Went.failed
  }
  const worked = isWide ? aimAtField(move) : aimAtPokemon(move)
  if (worked) afterSuccess(move)
  else facts.rules.afterFailure?.(move)
  return worked ? Went.worked : Went.failed
}

function carryOut(move: MoveUse, caller: StandardMove | undefined): number {
  const { user } = move
  const { log } = user.battle
  shape(move)
  user.lastMoveType = typeIndexOf(move) + 1
  if (user.fainted || ask(At.stopsCalledMove, user, undefined, move)) return Went.failed
  log?.add({
    type: 'used',
    who: user.who,
    move: move.name,
    moveType: move.type,
    category: move.category,
  })
  if (move.aim === 'ally') {
    log?.add({ type: 'noTarget', who: user.who })
    return Went.failed
  }
  feelPressure(move, caller)
  const delay = move.facts.rules.delays?.(move)
  if (delay) return wentBy(delay)
  const stop = ask(At.tryMove, user, undefined, move)
  if (stop === undefined) return launch(move)
  log?.addAnswer({ type: 'stopped', who: user.who, move: move.name })
  return wentBy(stop)
}

/** A move that this one calls decides how the go went. */
function useMove(move: MoveUse, caller?: StandardMove): boolean {
  const { user } = move
  const { battle } = user
  const { cause } = battle
  battle.countWork()
  battle.move = move
  battle.cause = move
  user.went = Went.notYet
  const went = carryOut(move, caller)
  if (user.went === Went.notYet) user.went = went
  battle.log?.endMove(move)
  battle.cause = cause
  return went === Went.worked
}

/** Uses a move in the course of another, whose priority it keeps. */
export function callMove(user: Fighter, facts: StandardMove, origin: MoveOrigin): boolean {
  const outer = user.battle.move
  const move = newUse(facts, user, origin)
  if (outer !== undefined) move.priority = outer.priority
  if (origin === 'called') move.chosen = outer?.chosen
  return useMove(move, outer?.user === user ? outer.facts : undefined)
}

/** Strikes with a move that was used earlier, from wherever its user is now. */
export function strikeLater(move: MoveUse): void {
  const { battle } = move
  const { cause } = battle
  battle.move = move
  battle.cause = move
  aimAtPokemon(move)
  battle.cause = cause
}

/** Whether anything keeps it from moving. */
function isStopped(move: MoveUse): boolean {
  const { user } = move
  const stop = ask(At.stopsMove, user, undefined, move)
  if (stop === undefined) return false
  user.battle.log?.addAnswer({ type: 'stopped', who: user.who, move: move.name })
  tell(At.moveAborted, user, undefined, move)
  user.went = wentBy(stop)
  return true
}

/** Whether the move is paid for, and so counts as used. */
function commit(move: MoveUse): boolean {
  const { user, facts } = move
  if (facts.rules.spoiled?.(move)) return false
  if (move.origin === 'copied') return true
  if (bindingOf(user) !== undefined) move.origin = 'bound'
  else if (spendPp(user, facts, 1) === 0 && facts.name !== 'Struggle') return false
  user.lastMoveId = facts.id
  return true
}

function finish(user: Fighter, move: MoveUse, worked: boolean): void {
  const { battle } = user
  const { cause } = battle
  battle.field.lastWorkedMoveId = worked ? move.facts.id : 0
  if (move.user === user && move.facts.rules.finish) {
    battle.cause = move
    move.facts.rules.finish(move)
    battle.cause = cause
  }
  tell(At.afterMove, user, undefined, move)
  if (worked && move.origin !== 'copied') tell(At.foeMoveWorked, user.side.foe.out, undefined, move)
  settleFaints(battle)
}

/** A whole go. A `copied` move, such as Dancer's, costs no PP and is nobody's last move. */
export function takeGo(
  user: Fighter,
  chosen: StandardMove,
  priority: number,
  origin: 'chosen' | 'copied' = 'chosen',
): void {
  const { battle } = user
  const isFree = origin === 'copied' || chosen.name === 'Struggle'
  const move = newUse((!isFree && ask(At.replacesMove, user)) || chosen, user, origin)
  user.movesTried++
  move.priority = priority
  if (origin === 'chosen') move.chosen = chosen
  battle.move = move
  if (isStopped(move)) battle.move = undefined
  else if (commit(move)) {
    const worked = useMove(move)
    finish(user, battle.move ?? move, worked)
  } else {
    battle.log?.add({ type: 'stopped', who: user.who, move: move.name }, move)
    battle.move = undefined
    user.went = Went.failed
  }
}
