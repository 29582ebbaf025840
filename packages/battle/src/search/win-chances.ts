import type { Entity } from '@tallgrass/engine'
import type { Action } from '../core/actions.ts'
import type { Fight } from '../core/fight.ts'
import { readPosition } from './position.ts'
import { Search } from './search.ts'

export interface WinChance {
  readonly action: Action
  /** From 0 to 1. A draw counts as half a win. */
  readonly chance: number
}

/**
 * The estimated chance of winning after each move and switch that a side may choose now, if it
 * then plays on sensibly and nobody uses an item. It only reads the fight, and draws no roll.
 */
export function winChances(fight: Fight, side: Entity): WinChance[] {
  if (fight.loser) return []
  const search = new Search(readPosition(fight, side), fight.rules.freeSwitches)
  while (search.hasBudget) search.playRound()
  return search.candidates.map(({ action, wins, scores }) => ({
    action,
    chance: wins / scores.length,
  }))
}
