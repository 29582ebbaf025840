import { scramble } from '@tallgrass/engine'
import { type BattleSide, hideSecrets, rerollCountdowns } from '@tallgrass/standard'
import { copyFor } from './copies.ts'
import { MatchUps, middleRoll } from './match-ups.ts'

/** A battle as one side knows it. Strategies see only this, and never the real one. */
export interface View {
  /** The viewer, in a copy of the battle. */
  readonly side: BattleSide
  readonly matchUps: MatchUps
  /** It is the middle of a turn, and the other side has yet to act. */
  readonly foeOwesMove: boolean
}

/** It is good until the next is made. */
export function viewOf(viewer: BattleSide): View {
  const copy = copyFor('view', viewer.battle)
  const foeOwesMove = hideSecrets(viewer, copy)
  copy.dice.script = middleRoll
  rerollCountdowns(copy)
  return { side: copy.sides[viewer.index], matchUps: new MatchUps(copy), foeOwesMove }
}

/** A number that follows from the turn and from who stands how, to seed a side's own dice. */
export function seedOf({ battle, index }: BattleSide): number {
  let seed = battle.turn * 2 + index
  for (const { formId, hp } of battle.fighters) seed = scramble(seed ^ formId) + hp
  return seed >>> 0
}
