import type { Fight } from '@tallgrass/battle'
import { type Action, randomStrategy, STRUGGLE, type Tactics } from '@tallgrass/battle'
import { DexFight } from '@tallgrass/battle/dex'
import type { Entity } from '@tallgrass/engine'
import { FoePlay } from './foe-play.ts'
import { OwnPlay } from './own-play.ts'
import type { ScratchState } from './scratch-state.ts'

export interface PlayoutTactics extends Tactics {
  /** Runs at the start of each playout. */
  begin?(fight: Fight): void
  /** In place of `begin`, for a side whose first choice is left to it too. */
  beginUndecided?(): void
  /** What it would do in the position itself, without a search. */
  habit?(): Action
}

const strongestMove: Tactics = {
  id: 'strongest move',
  choose(fight: Fight, side: Entity): Action {
    const user = fight.side.active[side]
    const target = fight.side.active[fight.side.foe[side]]
    let chosen = STRUGGLE
    let most = -1
    for (let slot = 0; slot < fight.moves.count[user]; slot++) {
      if (!fight.rules.canUse(fight, user, slot)) continue
      const damage = fight.rules.expectedDamage(fight, user, target, slot)
      if (damage <= most) continue
      chosen = slot
      most = damage
    }
    return chosen
  },
}

/** How a side that searches plays on. Of moves that are not the dex's, only damage is known. */
export function sensiblePlay(scratch: ScratchState, side: Entity): PlayoutTactics {
  const { fight } = scratch
  if (!(fight instanceof DexFight)) return strongestMove
  return new OwnPlay(fight, side, scratch.teamOf(side), scratch.teamOf(fight.side.foe[side]))
}

/** How the expert expects the far side to play on. */
export function carelessPlay({ fight, near, far }: ScratchState): PlayoutTactics {
  return fight instanceof DexFight ? new FoePlay(fight, [...near, ...far]) : randomStrategy
}
