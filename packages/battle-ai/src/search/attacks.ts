import type { Fight } from '@tallgrass/battle'
import { type Action, STRUGGLE, UNDECIDED } from '@tallgrass/battle'
import type { Entity } from '@tallgrass/engine'
import { bestAttack } from '../strategies/choices.ts'

/** One side's best attack in playouts, worked out once for each match-up. */
export class Attacks {
  private readonly lead: Entity
  private readonly entities: number
  private readonly known: Uint16Array

  constructor(start: Fight, side: Entity, fighters: readonly Entity[]) {
    this.lead = start.side.active[side]
    this.entities = Math.max(...fighters) + 1
    this.known = new Uint16Array(this.entities ** 2).fill(UNDECIDED)
  }

  choose(fight: Fight, side: Entity): Action {
    const user = fight.side.active[side]
    // The lead may have just boosted or been weakened, so it weighs its attacks afresh.
    if (user === this.lead) return bestAttack(fight, side)
    const matchUp = user * this.entities + fight.side.active[fight.side.foe[side]]
    const known = this.known[matchUp]
    if (known < STRUGGLE && fight.rules.canUse(fight, user, known)) return known
    this.known[matchUp] = bestAttack(fight, side)
    return this.known[matchUp]
  }
}
