import { lookUpSpecies } from '@tallgrass/dex'
import { type Sprite, setupOf, type World } from '@tallgrass/engine'
import { assetsOf } from '@tallgrass/overworld'

/** As on a map, a name that none of the game's own pictures has may be a species. */
export function spriteNamed(world: World, name: string): Sprite {
  const species = lookUpSpecies(name)
  const isPicture = !species || Object.hasOwn(assetsOf(setupOf(world).plugins).art, name)
  return isPicture ? name : { species: species.number }
}
