// The turn: the sides' answers become a queue, which is played until somebody must be asked again.
import { PASS, SWITCH } from '@tallgrass/battle'
import type { StandardMove } from '../define/move.ts'
import { revise, tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import type { StandardBattle } from '../state/battle.ts'
import { Asked } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { NONE, Step } from '../state/queue.ts'
import type { BattleSide } from '../state/side.ts'
import { settleFaints } from './fainting.ts'
import { update } from './field.ts'
import { terastallize } from './forms.ts'
import { checkHalved } from './health.ts'
import { openNextTurn } from './next-turn.ts'
import { askSide, isSwitch, moveFor, TERASTALLIZE } from './requests.ts'
import { endOfTurnRound, enterRound } from './rounds.ts'
import { updatePace, updatePaces } from './stats.ts'
import { dragOut, handOverOf, revive, switchTo } from './switching.ts'
import { newUse, takeGo } from './use-move.ts'

const REVIVAL = 'Revival Blessing'

export function priorityOf(user: Fighter, move: StandardMove): number {
  const extra = move.rules.extraPriority?.(user) || 0
  return revise(At.priority, move.priority + extra, user, move)
}

function queueMove(user: Fighter, action: number): void {
  const { queue } = user.battle
  const move = moveFor(user, action)
  if (move.rules.plan) queue.add(Step.plan, user, move.id)
  if (action >= TERASTALLIZE) queue.add(Step.terastallize, user)
  if (move.rules.windUp) queue.add(Step.windUp, user, move.id)
  const nudge = revise(At.nudge, 0, user, move)
  const index = queue.add(Step.move, user, move.id)
  queue.setNudge(index, nudge)
}

function queueAnswer(side: BattleSide): void {
  const { asked, answer, out } = side
  side.asked = Asked.nothing
  if (asked === Asked.nothing || answer === PASS) return
  if (!isSwitch(answer)) {
    queueMove(out, answer)
    return
  }
  const kind =
    asked === Asked.turn ? Step.switch : asked === Asked.revival ? Step.revive : Step.replace
  if (asked === Asked.turn) out.leavingByMoveId = 0
  out.isLeaving = false
  if (!out.isOut) updatePace(out)
  side.battle.queue.add(kind, out, side.team[answer - SWITCH].seat)
}

function isMove(kind: number): boolean {
  return kind === Step.move || kind === Step.rushedMove
}

/** Before each move, speed and priority are worked out afresh. Returns how many are to come. */
function reorderMoves(battle: StandardBattle): number {
  const { queue, catalogue } = battle
  let count = 0
  updatePaces(battle)
  for (let index = 0, { length } = queue; index < length; index++) {
    if (!isMove(queue.kindAt(index))) continue
    const move = catalogue.move(queue.subjectAt(index))
    queue.setPriority(index, priorityOf(queue.actorAt(index), move))
    count++
  }
  return count
}

/** Runs a hook of a chosen move before that is used. */
function prepareMove(user: Fighter, move: StandardMove, hook: 'plan' | 'windUp'): void {
  const { battle } = user
  const { cause } = battle
  battle.cause = newUse(move, user, 'chosen')
  move.rules[hook]?.(user)
  battle.cause = cause
}

function enter(first: Fighter): void {
  const { queue } = first.battle
  const other = queue.find(Step.enter, first.side.foe.out)
  if (other !== NONE) queue.removeAt(other)
  enterRound(first, other !== NONE)
}

function perform(kind: number, actor: Fighter, subject: number, priority: number): void {
  const { battle } = actor
  switch (kind) {
    case Step.move:
    case Step.rushedMove:
      takeGo(actor, battle.catalogue.move(subject), priority)
      break
    case Step.endTurn:
      updatePaces(battle)
      endOfTurnRound(battle)
      break
    case Step.switch:
    case Step.replace:
      switchTo(battle.fighters[subject])
      break
    case Step.enter:
      enter(actor)
      break
    case Step.terastallize:
      terastallize(actor)
      break
    case Step.plan:
    case Step.windUp:
      prepareMove(actor, battle.catalogue.move(subject), kind === Step.plan ? 'plan' : 'windUp')
      break
    case Step.revive:
      revive(battle.fighters[subject])
      actor.side.remove(REVIVAL)
  }
}

/** Asks a side for a replacement if its Pokémon is leaving, and returns whether it did. */
function askToReplace(side: BattleSide): boolean {
  const { out } = side
  if (!out.isLeaving) return false
  if (side.has(REVIVAL)) {
    askSide(side, Asked.revival)
    return true
  }
  if (side.canSwitch && out.hp > 0 && !out.isWarned && !handOverOf(out)) {
    tell(At.beforeLeave, out)
    out.isWarned = true
    settleFaints(side.battle)
  }
  if (!side.canSwitch) out.isLeaving = false
  if (out.isLeaving) askSide(side, Asked.replacement)
  return out.isLeaving
}

function clearAfterAction(battle: StandardBattle): void {
  const { near, far, move } = battle
  if (near.out.isDragged) dragOut(near)
  if (far.out.isDragged) dragOut(far)
  if (move === undefined) return
  battle.field.lastMoveId = move.facts.id
  battle.move = undefined
}

function needsUser(kind: number): boolean {
  return isMove(kind) || kind === Step.plan || kind === Step.windUp
}

/** Asks for any replacements that are due, and returns whether the queue has to stop. */
function askToReplaceEither(battle: StandardBattle): boolean {
  const asksNear = askToReplace(battle.near)
  return askToReplace(battle.far) || asksNear || battle.field.isOver
}

/** In place of an action's index, when a side must be asked first or the battle is over. */
const STOP = -2

function findNext(battle: StandardBattle, reorders: boolean): number {
  const { queue, near, far } = battle
  if ((near.out.isLeaving || far.out.isLeaving) && askToReplaceEither(battle)) return STOP
  const next = queue.next()
  if (!reorders || next === NONE || !isMove(queue.kindAt(next))) return next
  return reorderMoves(battle) > 1 ? queue.next() : next
}

/** Plays one action and all that follows from it. Returns the index of the next, or `STOP`. */
function playAction(battle: StandardBattle, index: number): number {
  const { queue, near, far } = battle
  const kind = queue.kindAt(index)
  const actor = queue.actorAt(index)
  const subject = queue.subjectAt(index)
  const priority = queue.priorityAt(index)
  queue.removeAt(index)
  if (!actor.isOut && needsUser(kind)) return queue.next()
  const nearOne = near.out
  const farOne = far.out
  const nearHp = nearOne.hp
  const farHp = farOne.hp
  perform(kind, actor, subject, priority)
  clearAfterAction(battle)
  if (settleFaints(battle)) return STOP
  const wasLast = queue.length === 0
  if (wasLast) {
    // Those who fainted are replaced only when the turn is over.
    if (near.out.fainted) near.out.isLeaving = true
    if (far.out.fainted) far.out.isLeaving = true
  } else if (kind <= Step.replace && queue.kindAt(queue.next()) === Step.replace) {
    return queue.next()
  }
  update(battle)
  if (kind === Step.endTurn || kind === Step.enter) {
    if (kind === Step.endTurn || actor === nearOne) checkHalved(nearOne, nearHp)
    if (kind === Step.endTurn || actor === farOne) checkHalved(farOne, farHp)
  }
  return findNext(battle, !wasLast)
}

/** Plays on until a side is asked something, or the battle is over. */
export function playQueue(battle: StandardBattle, first = battle.queue.next()): void {
  let index = first
  while (index >= 0) index = playAction(battle, index)
  if (index === NONE) openNextTurn(battle)
}

/** Takes the answer of each side that was asked, which must be a legal one, and plays on. */
export function playAnswers(battle: StandardBattle): void {
  const { near, far, queue } = battle
  const opensTurn = near.asked === Asked.turn
  battle.work = 0
  updatePaces(battle)
  queueAnswer(near)
  queueAnswer(far)
  if (!opensTurn) {
    playQueue(battle)
    return
  }
  queue.add(Step.endTurn, near.out)
  update(battle)
  playQueue(battle, findNext(battle, true))
}
