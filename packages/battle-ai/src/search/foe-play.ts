import type { Action, Fight } from '@tallgrass/battle'
import { randomStrategy, type Tactics } from '@tallgrass/battle'
import type { Entity } from '@tallgrass/engine'
import { Attacks } from './attacks.ts'

/** How often a foe uses any move in place of its best attack, in percent. */
const SLIPS = [0, 25, 100]

/**
 * How the other side plays in a playout. It sends out its Pokémon in order, and may slip. Against
 * a flawless foe every choice in a bad position would lose alike, and the search would stop trying.
 */
export class FoePlay implements Tactics {
  readonly id = 'foe play'
  private readonly attacks: Attacks
  private slips = 0

  constructor(start: Fight, fighters: readonly Entity[]) {
    this.attacks = new Attacks(start, start.far, fighters)
  }

  /** Nobody knows how well the foe plays, so each playout draws that. */
  begin(fight: Fight): void {
    this.slips = fight.dice.pick(SLIPS)
  }

  choose(fight: Fight, side: Entity): Action {
    const slips = fight.dice.chance(this.slips, 100)
    return slips ? randomStrategy.choose(fight, side) : this.attacks.choose(fight, side)
  }
}
