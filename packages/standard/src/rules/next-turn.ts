import type { StandardBattle } from '../state/battle.ts'
import { Asked, Went } from '../state/cells.ts'
import type { BattleSide } from '../state/side.ts'
import { endBattle } from './fainting.ts'
import { askSide, limitChoices } from './requests.ts'

/** A battle that has lasted this many turns is a draw. */
export const LAST_TURN = 1000

function turnOver(side: BattleSide, isFirst: boolean): void {
  const { out } = side
  out.isFresh = false
  out.wentLastTurn = out.went
  out.went = Went.notYet
  out.lastBlow = 0
  out.woundedBy = 0
  // What happened as the leads came out counts as part of the first turn.
  if (!isFirst) {
    out.usedItemThisTurn = false
    out.roseThisTurn = false
    out.fellThisTurn = false
    out.hpWhenHurt = 0
  }
  limitChoices(out)
  out.turnsOut++
  side.faintedLastTurn = side.faintedThisTurn
  side.faintedThisTurn = false
  askSide(side, Asked.turn)
}

export function openNextTurn(battle: StandardBattle): void {
  const { field, sides } = battle
  if (field.turn === LAST_TURN) {
    endBattle(battle, undefined)
    return
  }
  const turn = ++field.turn
  field.lastWorkedMoveId = 0
  field.ejections = 0
  turnOver(sides[0], turn === 1)
  turnOver(sides[1], turn === 1)
  battle.log?.add({ type: 'turn', turn })
}
