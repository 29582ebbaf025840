import { Dice, type Entity } from '@tallgrass/engine'
import { type Action, SWITCH, UNDECIDED } from '../core/actions.ts'
import { advance, decide } from '../core/advance.ts'
import type { Fight } from '../core/fight.ts'
import type { Rules } from '../core/rule-set.ts'
import { switchBy } from '../core/turn.ts'
import { createScratchBattle, type ScratchBattle } from '../factories/scratch-battle.ts'
import { type PlayoutTactics, playoutTactics } from './playouts.ts'
import { type Column, columnsOf, type Position, writeFighter } from './position.ts'

/** A playout that lasts this long is called a draw. */
const LONGEST_PLAYOUT = 100

type Scratch = ScratchBattle<Fight>

const scratches = new WeakMap<Rules, Map<string, Scratch>>()

function scratchFor({ rules, mine, theirs }: Position): Scratch {
  const bySize = scratches.get(rules) ?? new Map<string, Scratch>()
  const sizes = [mine.fighters.length, theirs.fighters.length] as const
  const scratch = bySize.get(sizes.join()) ?? createScratchBattle(rules, sizes)
  scratches.set(rules, bySize.set(sizes.join(), scratch))
  return scratch
}

function healthOf({ hp }: Fight, team: readonly Entity[]): number {
  let health = 0
  for (const fighter of team) health += hp.hp[fighter] / hp.max[fighter]
  return health / team.length
}

/**
 * A position copied into a scratch world, to be played out again and again. The side that is
 * searching is the near one. Scratch worlds are reused, so it holds only until the next is made.
 */
export class Simulation {
  readonly fight: Fight
  /** What the near side would do here without a search. */
  readonly habit: Action
  /** Simulated turns so far, in all playouts. */
  turns = 0
  private readonly scratch: Scratch
  private readonly position: Position
  private readonly freeSwitches: boolean
  private readonly columns: readonly Column[]
  private readonly atStart: readonly Column['numbers'][]
  private readonly nearTactics: PlayoutTactics
  private readonly farTactics: PlayoutTactics

  constructor(position: Position, freeSwitches = false) {
    this.freeSwitches = freeSwitches
    this.position = position
    this.scratch = scratchFor(position)
    const { fight, near, far } = this.scratch
    this.fight = fight
    this.columns = columnsOf(fight)
    const rows = [...position.mine.fighters, ...position.theirs.fighters]
    for (const [index, fighter] of [...near, ...far].entries()) {
      writeFighter(this.columns, fighter, rows[index])
    }
    this.atStart = this.columns.map(({ numbers }) => numbers.slice())
    this.rewind()
    const [nearTactics, farTactics] = playoutTactics(this.scratch)
    this.nearTactics = nearTactics
    this.farTactics = farTactics
    // A Pokémon with no attack rolls for its move, and earlier searches must not sway that.
    fight.dice.state = Dice.stateFor(0, 'habit')
    this.habit = nearTactics.habit?.() ?? UNDECIDED
  }

  /** 1 if the last playout was won, 0 if it was lost, and a half for a draw. */
  get result(): number {
    const { loser, far } = this.fight
    if (!loser) return 0.5
    return loser === far ? 1 : 0
  }

  /** How far ahead in HP the last playout ended, from -1 to 1. */
  get margin(): number {
    return healthOf(this.fight, this.scratch.near) - healthOf(this.fight, this.scratch.far)
  }

  /** Plays from the position to the battle's end. `reply` may be `UNDECIDED`. */
  playOut(action: Action, reply: Action, dice: readonly number[]): void {
    const { fight } = this
    this.rewind()
    fight.dice.state = dice
    this.nearTactics.begin?.(fight)
    this.farTactics.begin?.(fight)
    if (this.freeSwitches && action >= SWITCH) switchBy(fight, fight.near, action)
    else decide(fight, fight.near, action)
    if (reply !== UNDECIDED) decide(fight, fight.far, reply)
    advance(fight, this.nearTactics, this.farTactics, LONGEST_PLAYOUT)
    this.turns += fight.turn
  }

  private rewind(): void {
    const { fight, near, far } = this.scratch
    for (let i = 0; i < this.columns.length; i++) this.columns[i].numbers.set(this.atStart[i])
    fight.battle.turn[fight.entity] = 0
    fight.battle.loser[fight.entity] = 0
    fight.side.active[fight.near] = near[this.position.mine.active] ?? 0
    fight.side.active[fight.far] = far[this.position.theirs.active] ?? 0
    fight.side.action[fight.near] = UNDECIDED
    fight.side.action[fight.far] = UNDECIDED
  }
}
