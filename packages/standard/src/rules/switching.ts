import type { StandardMove } from '../define/move.ts'
import { ask, runHook, tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { STAGES_AT, STATS_AT } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { Step } from '../state/queue.ts'
import { refreshBenched, refreshFighter } from '../state/refresh.ts'
import type { BattleSide } from '../state/side.ts'
import { endAbility } from './abilities.ts'
import { copyCondition } from './conditions.ts'
import { update } from './field.ts'
import { endItem } from './items.ts'
import { takeOffField } from './leaving.ts'
import { enterRound } from './rounds.ts'
import { updatePace } from './stats.ts'

/** The move by which it is leaving, if that hands anything on. */
export function handOverOf(fighter: Fighter): StandardMove['rules']['handsOn'] {
  const id = fighter.leavingByMoveId
  return id === 0 ? undefined : fighter.battle.catalogue.move(id).rules.handsOn
}

function handOn(old: Fighter, heir: Fighter, what: true | string): void {
  if (what === true) heir.row.set(old.row.subarray(STAGES_AT, STATS_AT), STAGES_AT)
  for (const state of old.conditions) {
    const { name, details } = state.effect
    if (what === true ? details.passes !== false : name === what) copyCondition(state, heir)
  }
}

/** Returns false if it faints before it can go. */
function recall(old: Fighter, heir: Fighter, dragged: boolean): boolean {
  const { battle } = old
  const handsOn = dragged ? undefined : handOverOf(old)
  old.isRecalled = true
  if (!old.isWarned && !dragged && !handsOn) {
    tell(At.beforeLeave, old)
    update(battle)
  }
  old.isWarned = false
  if (old.isOut) tell(At.leave, old)
  if (old.hp === 0) return false
  endAbility(old)
  endItem(old)
  battle.queue.cancelAll(old)
  if (handsOn) handOn(old, heir, handsOn)
  battle.log?.add({ type: 'recalled', who: old.who })
  takeOffField(old)
  return true
}

/** Puts a Pokémon on the field. Nothing has reacted to it yet. */
export function putOnField(fighter: Fighter, dragged: boolean): void {
  const { side, battle } = fighter
  const old = side.out
  old.position = fighter.position
  old.isLeaving = false
  old.leavingByMoveId = 0
  old.usedItemThisTurn = false
  old.roseThisTurn = false
  old.fellThisTurn = false
  fighter.position = 0
  fighter.isOut = true
  fighter.isFresh = true
  fighter.turnsOut = 0
  fighter.movesTried = 0
  fighter.usedSlots = 0
  fighter.abilityMemory = 0
  fighter.itemMemory = 0
  fighter.abilityEnded = false
  side.out = fighter
  if (old !== fighter) refreshBenched(old)
  side.outSeat = fighter.seat
  refreshFighter(fighter)
  for (let at = fighter.conditions.length - 1; at >= 0; at--) {
    const { effect } = fighter.conditions[at]
    if (typeof effect.details.passes === 'function') runHook(effect, effect.details.passes, fighter)
  }
  tell(At.beforeEntry, fighter)
  battle.log?.add({ type: 'sentOut', who: fighter.who, dragged })
}

/** Has everything react to a Pokémon, once all who are coming out with it have. */
export function queueEntry(fighter: Fighter): void {
  updatePace(fighter)
  fighter.battle.queue.add(Step.enter, fighter)
}

export function switchTo(fighter: Fighter): void {
  const { out } = fighter.side
  if (out.hp > 0 && !recall(out, fighter, false)) return
  putOnField(fighter, false)
  queueEntry(fighter)
}

/** Replaces a Pokémon with one picked at random, at once. */
export function dragOut(side: BattleSide): void {
  const { out, battle } = side
  out.isDragged = false
  const next = out.hp > 0 ? battle.pick(side.bench) : undefined
  if (!next || ask(At.blocksDrag, out) || !recall(out, next, true)) return
  putOnField(next, true)
  enterRound(next, false)
}

/** It comes back with half its HP. */
export function revive(fighter: Fighter): void {
  const { side, who, maxHp: max } = fighter
  side.able++
  fighter.fainted = false
  fighter.hp = Math.max(1, max >> 1)
  fighter.battle.log?.add({ type: 'revived', who, hp: fighter.hp, max })
}
