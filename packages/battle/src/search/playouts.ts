import type { Entity } from '@tallgrass/engine'
import { type Action, STRUGGLE } from '../core/actions.ts'
import type { Fight } from '../core/fight.ts'
import { randomStrategy, type Tactics } from '../core/strategy.ts'
import { LeagueFight } from '../effects/league-fight.ts'
import type { ScratchBattle } from '../factories/scratch-battle.ts'
import { FoePlay } from './foe-play.ts'
import { OwnPlay } from './own-play.ts'

export interface PlayoutTactics extends Tactics {
  /** Runs at the start of each playout. */
  begin?(fight: Fight): void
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

/** How the near and the far side play on. Of moves that are not the dex's, only damage is known. */
export function playoutTactics({
  fight,
  near,
  far,
}: ScratchBattle<Fight>): [PlayoutTactics, PlayoutTactics] {
  if (!(fight instanceof LeagueFight)) return [strongestMove, randomStrategy]
  return [new OwnPlay(fight, near, far), new FoePlay(fight, [...near, ...far])]
}
