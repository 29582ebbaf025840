import { has, type World } from '@tallgrass/engine'
import { countOf, trainerOf } from '@tallgrass/pokemon'
import { Journey } from '../journey/journey.ts'

export const TERA_ORB = 'tera-orb'

/** On a journey, nobody terastallizes until the player can. */
export function isTeraKnown(world: World): boolean {
  const trainer = trainerOf(world)
  return !has(world, trainer, Journey) || countOf(world, trainer, TERA_ORB) > 0
}
