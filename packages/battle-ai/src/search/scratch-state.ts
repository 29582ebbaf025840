import type { Fight, Rules } from '@tallgrass/battle'
import { UNDECIDED } from '@tallgrass/battle'
import { createScratchBattle, type ScratchBattle } from '@tallgrass/battle/dex'
import type { Entity } from '@tallgrass/engine'
import { type BattleState, type Column, columnsOf, writeFighter } from './battle-state.ts'

/** A playout that lasts this long is called a draw. */
export const LONGEST_PLAYOUT = 100

type Scratch = ScratchBattle<Fight>

const scratches = new WeakMap<Rules, Map<string, Scratch>>()

function scratchFor({ rules, mine, theirs }: BattleState): Scratch {
  const bySize = scratches.get(rules) ?? new Map<string, Scratch>()
  const sizes = [mine.fighters.length, theirs.fighters.length] as const
  const scratch = bySize.get(sizes.join()) ?? createScratchBattle(rules, sizes)
  scratches.set(rules, bySize.set(sizes.join(), scratch))
  return scratch
}

/** The HP that a team has left, where each Pokémon's full HP counts as 1. */
export function healthOf({ hp }: Fight, team: readonly Entity[]): number {
  let health = 0
  for (const fighter of team) health += hp.hp[fighter] / hp.max[fighter]
  return health
}

/**
 * A position copied into a scratch world, to be played out again and again. Its own side is the
 * near one. Scratch worlds are reused, so it holds only until the next is made.
 */
export class ScratchState implements Scratch {
  readonly fight: Fight
  readonly near: readonly Entity[]
  readonly far: readonly Entity[]
  private readonly position: BattleState
  private readonly columns: readonly Column[]
  private readonly atStart: readonly Column['numbers'][]

  constructor(position: BattleState) {
    const { fight, near, far } = scratchFor(position)
    this.fight = fight
    this.near = near
    this.far = far
    this.position = position
    this.columns = columnsOf(fight)
    const rows = [...position.mine.fighters, ...position.theirs.fighters]
    for (const [index, fighter] of [...near, ...far].entries()) {
      writeFighter(this.columns, fighter, rows[index])
    }
    this.atStart = this.columns.map(({ numbers }) => numbers.slice())
    this.rewind()
  }

  teamOf(side: Entity): readonly Entity[] {
    return side === this.fight.near ? this.near : this.far
  }

  /** Puts the position back, with its turns counted from 0. */
  rewind(): void {
    const { fight, near, far } = this
    for (let i = 0; i < this.columns.length; i++) this.columns[i].numbers.set(this.atStart[i])
    fight.battle.turn[fight.entity] = 0
    fight.battle.loser[fight.entity] = 0
    fight.side.active[fight.near] = near[this.position.mine.active] ?? 0
    fight.side.active[fight.far] = far[this.position.theirs.active] ?? 0
    fight.side.action[fight.near] = UNDECIDED
    fight.side.action[fight.far] = UNDECIDED
  }
}
