import type { Cell } from '@tallgrass/areas'
import { despawn, type Entity, has, type World } from '@tallgrass/engine'
import { thingsAt } from '@tallgrass/overworld'
import { wildPokemon } from './wild-pokemon.ts'

/**
 * Clears a cell for something that is pushed onto it, and returns whether it is free. A wild
 * Pokémon leaves, so that the same pushes always solve a puzzle. Anything else is in the way, and
 * then nothing changes, unless `mayStay` accepts it.
 * @example if (makeWay(world, to)) moveTo(world, self, to)
 */
export function makeWay(world: World, cell: Cell, mayStay?: (thing: Entity) => boolean): boolean {
  const others = thingsAt(world, cell).filter((thing) => !mayStay?.(thing))
  if (!others.every((thing) => has(world, thing, wildPokemon.component))) return false
  for (const thing of others) despawn(world, thing)
  return true
}
