import type { Fight, Tactics } from '@tallgrass/battle'
import { type Action, advance, decide, SWITCH, switchBy, UNDECIDED } from '@tallgrass/battle'
import { Dice, type Entity, hashText } from '@tallgrass/engine'
import { keyOfState, readPosition } from '../search/battle-state.ts'
import { type PlayoutTactics, sensiblePlay } from '../search/playouts.ts'
import { healthOf, LONGEST_PLAYOUT, ScratchState } from '../search/scratch-state.ts'

/** How one playout ended, for the side that asked. */
export interface Ending {
  /** 1 for a win, -1 for a loss and 0 for a draw. */
  readonly result: number
  /** The HP that it had left less the foe's, in whole Pokémon. */
  readonly lead: number
  readonly turns: number
}

/**
 * Plays a battle out on a copy, as often as asked: one side sensibly, and the other by `opponent`.
 * A slow opponent is asked only for its next choice. After that, and in place of a person, the foe
 * plays sensibly too. The copy holds neither side's choice, and has dice of its own.
 */
export class Forecast {
  private readonly scratch: ScratchState
  private readonly side: Entity
  private readonly foe: Entity
  private readonly memory: number
  private readonly turn: number
  private readonly seed: number
  private readonly reply: Action
  private readonly own: PlayoutTactics
  private readonly standIn: PlayoutTactics | undefined
  private readonly opponent: Tactics

  constructor(real: Fight, asking: Entity, opponent?: Tactics) {
    // Near stays near, because rules may favour it.
    const position = readPosition(real, real.near)
    this.scratch = new ScratchState(position)
    const { fight } = this.scratch
    this.side = asking === real.near ? fight.near : fight.far
    this.foe = fight.side.foe[this.side]
    this.memory = real.side.memory[real.side.foe[asking]]
    this.turn = real.turn
    this.seed = hashText(keyOfState(position))
    this.reply = opponent?.slow ? this.nextChoiceOf(opponent) : UNDECIDED
    this.rewind(0)
    this.own = sensiblePlay(this.scratch, this.side)
    const isQuick = opponent && !opponent.slow
    this.opponent = isQuick ? opponent : sensiblePlay(this.scratch, this.foe)
    this.standIn = isQuick ? undefined : this.opponent
  }

  /** Playouts of the same round have the same rolls, so that luck cancels between choices. */
  playOut(action: Action, round: number): Ending {
    const { scratch, side, foe, own, opponent, reply, turn } = this
    const { fight } = scratch
    this.rewind(round)
    own.begin?.(fight)
    if (reply === UNDECIDED) this.standIn?.beginUndecided?.()
    else this.standIn?.begin?.(fight)
    fight.side.action[foe] = reply
    if (fight.rules.freeSwitches && action >= SWITCH) switchBy(fight, side, action)
    else decide(fight, side, action)
    if (side === fight.near) advance(fight, own, opponent, turn + LONGEST_PLAYOUT)
    else advance(fight, opponent, own, turn + LONGEST_PLAYOUT)
    return {
      result: Number(fight.loser === foe) - Number(fight.loser === side),
      lead: healthOf(fight, scratch.teamOf(side)) - healthOf(fight, scratch.teamOf(foe)),
      turns: fight.turn - turn,
    }
  }

  private rewind(round: number): void {
    const { fight } = this.scratch
    this.scratch.rewind()
    fight.battle.turn[fight.entity] = this.turn
    fight.side.memory[this.foe] = this.memory
    fight.dice.state = Dice.stateFor(this.seed + round, 'hint')
  }

  /** `UNDECIDED` if it has no choice to make, or may yet face another Pokémon when it does. */
  private nextChoiceOf(opponent: Tactics): Action {
    const { fight } = this.scratch
    const { active } = fight.side
    this.rewind(0)
    if (!active[this.side] || !active[this.foe] || fight.rules.freeSwitches) return UNDECIDED
    const bound = fight.rules.boundAction?.(fight, active[this.foe]) ?? UNDECIDED
    return bound === UNDECIDED ? opponent.choose(fight, this.foe) : UNDECIDED
  }
}
