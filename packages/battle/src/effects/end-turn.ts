import { type Entity, heal, store } from '@tallgrass/engine'
import { type Fight, harm } from '../core/fight.ts'
import { suffer } from './ailments.ts'
import { Flag, hasFlag, setFlag, Volatile } from './components.ts'
import type { Mechanics } from './mechanics.ts'

const ONE_TURN_FLAGS =
  Flag.acted | Flag.flinching | Flag.roosting | Flag.hitPhysically | Flag.justShielded

export function endTurn(mechanics: Mechanics, fight: Fight, fighter: Entity, foe: Entity): void {
  const { world } = fight
  const { hp, max } = fight.hp
  setFlag(world, fighter, ONE_TURN_FLAGS, false)
  store(world, Volatile).taken[fighter] = 0
  if (hasFlag(world, fighter, Flag.regenerating) && hp[fighter] < max[fighter]) {
    heal(world, fighter, Math.max(1, Math.floor(max[fighter] / 16)))
    fight.narrator?.tell(fighter, 'regained a little health.')
  }
  if (foe && hasFlag(world, fighter, Flag.seeded)) {
    fight.narrator?.tell(fighter, 'is sapped by Leech Seed!')
    heal(world, foe, harm(fight, fighter, Math.max(1, Math.floor(max[fighter] / 8))))
  }
  if (hp[fighter] > 0) suffer(mechanics.ailments, fight, fighter)
}
