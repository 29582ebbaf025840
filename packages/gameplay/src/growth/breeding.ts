import type { Entity, World } from '@tallgrass/engine'
import { spawnChecked } from '../creatures/spawn-checked.ts'
import { rulesOf } from '../journey/journey-rules.ts'

/** Whether two Pokémon could have an egg. Only under the Standard rules can any. */
export function canBreed(world: World, one: Entity, other: Entity): boolean {
  return rulesOf(world).breeding?.canBreed(world, one, other) ?? false
}

/** The egg of two Pokémon that `canBreed`, owned by nobody. */
export function spawnEgg(world: World, one: Entity, other: Entity): Entity {
  const { breeding } = rulesOf(world)
  if (!breeding?.canBreed(world, one, other)) throw new Error('Those two cannot have an egg.')
  return spawnChecked(world, breeding.eggOf(world, one, other), 'rolled')
}
