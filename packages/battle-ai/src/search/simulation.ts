import type { Fight } from '@tallgrass/battle'
import { type Action, advance, decide, UNDECIDED } from '@tallgrass/battle'
import { Dice } from '@tallgrass/engine'
import type { BattleState } from './battle-state.ts'
import { carelessPlay, type PlayoutTactics, sensiblePlay } from './playouts.ts'
import { healthOf, LONGEST_PLAYOUT, ScratchState } from './scratch-state.ts'

/** The expert's playouts of one position. The side that is searching is the near one. */
export class Simulation {
  readonly fight: Fight
  /** What the near side would do here without a search. */
  readonly habit: Action
  /** Simulated turns so far, in all playouts. */
  turns = 0
  private readonly scratch: ScratchState
  private readonly nearTactics: PlayoutTactics
  private readonly farTactics: PlayoutTactics

  constructor(position: BattleState) {
    this.scratch = new ScratchState(position)
    const { fight } = this.scratch
    this.fight = fight
    this.nearTactics = sensiblePlay(this.scratch, fight.near)
    this.farTactics = carelessPlay(this.scratch)
    // A Pokémon with no attack rolls for its move, and earlier searches must not sway that.
    fight.dice.state = Dice.stateFor(0, 'habit')
    this.habit = this.nearTactics.habit?.() ?? UNDECIDED
  }

  /** 1 if the last playout was won, 0 if it was lost, and a half for a draw. */
  get result(): number {
    const { loser, far } = this.fight
    if (!loser) return 0.5
    return loser === far ? 1 : 0
  }

  /** How far ahead in HP the last playout ended, from -1 to 1. */
  get margin(): number {
    const { fight, near, far } = this.scratch
    return healthOf(fight, near) / near.length - healthOf(fight, far) / far.length
  }

  /** Plays from the position to the battle's end. `reply` may be `UNDECIDED`. */
  playOut(action: Action, reply: Action, dice: readonly number[]): void {
    const { fight } = this
    this.scratch.rewind()
    fight.dice.state = dice
    this.nearTactics.begin?.(fight)
    this.farTactics.begin?.(fight)
    decide(fight, fight.near, action)
    if (reply !== UNDECIDED) decide(fight, fight.far, reply)
    advance(fight, this.nearTactics, this.farTactics, LONGEST_PLAYOUT)
    this.turns += fight.turn
  }
}
