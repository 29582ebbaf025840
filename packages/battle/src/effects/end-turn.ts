import { type Entity, heal } from '@tallgrass/engine'
import { harm } from '../core/fight.ts'
import { suffer } from './ailments.ts'
import { Flag, hasFlag } from './components.ts'
import type { LeagueFight } from './league-fight.ts'

const ONE_TURN_FLAGS =
  Flag.acted | Flag.flinching | Flag.roosting | Flag.hitPhysically | Flag.justShielded

function applyLingering(fight: LeagueFight, fighter: Entity, foe: Entity): void {
  const { hp, max } = fight.hp
  if (hasFlag(fight, fighter, Flag.regenerating) && hp[fighter] < max[fighter]) {
    heal(fight.world, fighter, Math.max(1, Math.floor(max[fighter] / 16)))
    fight.narrator?.tell(fighter, 'regained a little health.')
  }
  if (foe && hasFlag(fight, fighter, Flag.seeded)) {
    fight.narrator?.tell(fighter, 'is sapped by Leech Seed!')
    heal(fight.world, foe, harm(fight, fighter, Math.max(1, Math.floor(max[fighter] / 8))))
  }
  if (hp[fighter] > 0) suffer(fight.mechanics.ailments, fight, fighter)
}

export function endTurn(fight: LeagueFight, fighter: Entity, foe: Entity): void {
  const { flags, taken } = fight.volatile
  const lingers = (flags[fighter] & (Flag.regenerating | Flag.seeded)) | fight.ailment.kind[fighter]
  flags[fighter] &= ~ONE_TURN_FLAGS
  taken[fighter] = 0
  if (lingers) applyLingering(fight, fighter, foe)
}
