import { MOVE_SLOTS } from '@tallgrass/pokemon'
import type { StandardMove } from '../define/move.ts'
import { BORROWED_MOVES_AT } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'

const TRANSFORMED_PP = 5

/** Each PP Up adds a fifth. */
export function fullPp(move: StandardMove, ppUps: number): number {
  return move.flags.noPpUps ? move.pp : Math.floor((move.pp * (5 + ppUps)) / 5)
}

export function maxPpAt(fighter: Fighter, slot: number): number {
  const move = fighter.moveAt(slot)
  if (fighter.transformed) return Math.min(TRANSFORMED_PP, move.pp)
  return fullPp(
    move,
    fighter.isBorrowed(slot) ? 0 : fighter.stores.individual.ppUps[fighter.entity],
  )
}

export function spendPp(fighter: Fighter, move: StandardMove | undefined, amount: number): number {
  const slot = fighter.slotOf(move)
  if (slot < 0) return 0
  const pp = fighter.ppAt(slot)
  const spent = Math.min(pp, amount)
  fighter.usedSlots |= 1 << slot
  fighter.setPp(slot, pp - spent)
  return spent
}

/** Puts a move in a slot until it leaves the field. */
export function borrowMove(fighter: Fighter, slot: number, move: StandardMove): void {
  fighter.row[BORROWED_MOVES_AT + slot] = move.id
  fighter.usedSlots &= ~(1 << slot)
  fighter.setPp(slot, maxPpAt(fighter, slot))
}

/** Puts a move in a slot for good. */
export function learnMove(fighter: Fighter, slot: number, move: StandardMove, pp: number): void {
  fighter.row[BORROWED_MOVES_AT + slot] = 0
  fighter.stores.moves.id[fighter.entity * MOVE_SLOTS + slot] = move.id
  fighter.usedSlots &= ~(1 << slot)
  fighter.setPp(slot, pp)
}
