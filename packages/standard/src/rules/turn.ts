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

/** Before each move, speed and priority are worked out afresh for all that are still to come. */
function reorderMoves(battle: StandardBattle): void {
  const { queue, catalogue } = battle
  updatePaces(battle)
  for (let index = 0; index < queue.length; index++) {
    const kind = queue.kindAt(index)
    if (kind !== Step.move && kind !== Step.rushedMove) continue
    queue.setPriority(
      index,
      priorityOf(queue.actorAt(index), catalogue.move(queue.subjectAt(index))),
    )
  }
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
  const { battle } = first
  const { queue } = battle
  const newcomers = [first]
  const other = queue.find(Step.enter, first.side.foe.out)
  if (other !== NONE) {
    newcomers.push(queue.actorAt(other))
    queue.removeAt(other)
  }
  enterRound(battle, newcomers)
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
  const { sides, move } = battle
  if (sides[0].out.isDragged) dragOut(sides[0])
  if (sides[1].out.isDragged) dragOut(sides[1])
  if (move !== undefined) battle.field.lastMoveId = move.facts.id
  battle.move = undefined
}

function needsUser(kind: number): boolean {
  return (
    kind === Step.move || kind === Step.rushedMove || kind === Step.plan || kind === Step.windUp
  )
}

/** Plays one action and all that follows from it. Returns whether the queue has to stop. */
function playAction(battle: StandardBattle, index: number): boolean {
  const { queue, sides } = battle
  const kind = queue.kindAt(index)
  const actor = queue.actorAt(index)
  const subject = queue.subjectAt(index)
  const priority = queue.priorityAt(index)
  queue.removeAt(index)
  if (!actor.isOut && needsUser(kind)) return false
  const near = sides[0].out
  const far = sides[1].out
  const nearHp = near.hp
  const farHp = far.hp
  perform(kind, actor, subject, priority)
  clearAfterAction(battle)
  if (settleFaints(battle)) return true
  const next = queue.next()
  if (next === NONE) {
    // Those who fainted are replaced only when the turn is over.
    sides[0].out.isLeaving ||= sides[0].out.fainted
    sides[1].out.isLeaving ||= sides[1].out.fainted
  } else if (queue.kindAt(next) === Step.replace) return false
  update(battle)
  if (kind === Step.endTurn || (kind === Step.enter && actor === near)) checkHalved(near, nearHp)
  if (kind === Step.endTurn || (kind === Step.enter && actor === far)) checkHalved(far, farHp)
  const asksNear = askToReplace(sides[0])
  if (askToReplace(sides[1]) || asksNear || battle.field.isOver) return true
  const coming = next === NONE ? NONE : queue.next()
  const comingKind = coming === NONE ? NONE : queue.kindAt(coming)
  if (comingKind === Step.move || comingKind === Step.rushedMove) reorderMoves(battle)
  return false
}

/** Plays on until a side is asked something, or the battle is over. */
export function playQueue(battle: StandardBattle): void {
  const { queue } = battle
  for (let index = queue.next(); index !== NONE; index = queue.next()) {
    if (playAction(battle, index)) return
  }
  openNextTurn(battle)
}

/** Takes the answer of each side that was asked, which must be a legal one, and plays on. */
export function playAnswers(battle: StandardBattle): void {
  const { sides, queue } = battle
  const opensTurn = sides[0].asked === Asked.turn
  battle.work = 0
  updatePaces(battle)
  queueAnswer(sides[0])
  queueAnswer(sides[1])
  if (opensTurn) {
    queue.add(Step.openTurn, sides[0].out)
    queue.add(Step.endTurn, sides[0].out)
  }
  playQueue(battle)
}
