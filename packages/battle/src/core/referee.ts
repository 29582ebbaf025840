import type { Entity, Plugin } from '@tallgrass/engine'
import type { Action } from './actions.ts'
import type { BattleView, Outcome } from './events.ts'
import type { Fight } from './fight.ts'

/** What takes a battle in a game from one choice to the next. */
export interface Referee {
  /** Sends out the leads. `hooks` are for this battle alone. */
  begin(fight: Fight, hooks: readonly Plugin[]): void
  /** Plays on, and returns the side whose person must choose, or 0 once the battle is decided. */
  advance(fight: Fight): Entity
  allows(fight: Fight, side: Entity, action: Action): boolean
  /** Takes a person's choice, and shows the other side nothing of it. */
  decide(fight: Fight, side: Entity, action: Action): void
  /** How a battle that has ended with no loser went, if it was no draw. */
  settleDraw?(fight: Fight): Outcome | undefined
  /** Takes from the Pokémon what they had only for this battle. */
  end(fight: Fight): void
  /** Throws unless both sides of a saved battle can fight on. */
  check(fight: Fight): void
  /** Hint: how likely each of a side's choices is to win. It changes nothing. */
  weigh?(fight: Fight, side: Entity): { readonly action: Action; readonly chance: number }[]
  /** Whether a strategy that is `slow` under other rules is quick under these. */
  isQuick?(strategyId: string): boolean
  /** Adds what only these rules know to a view, and takes out what they hide. */
  dress?(fight: Fight, view: BattleView): BattleView
}
