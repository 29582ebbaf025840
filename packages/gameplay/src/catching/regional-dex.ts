import { type DexSpecies, lookUpSpecies, SPECIES } from '@tallgrass/dex'
import { defineService, type Service, type World } from '@tallgrass/engine'
import { isMarked } from './dex-record.ts'

/** The names of the species in a game's own Pokédex, in order. Without it, the Pokédex has them all. */
export const RegionalDex: Service<readonly string[]> = defineService('the regional Pokédex')

/** A species, as this game's Pokédex lists it. */
export interface DexListing {
  readonly species: DexSpecies
  /** From 1. A species from outside the region has none. */
  readonly number?: number
}

/** The game's own species in their order, and then any other that has been seen. */
export function dexListings(world: World): DexListing[] {
  if (!RegionalDex.isIn(world))
    return SPECIES.map((species) => ({ species, number: species.number }))
  const own = new Set(RegionalDex.of(world).flatMap((name) => lookUpSpecies(name) ?? []))
  const others = SPECIES.filter((one) => !own.has(one) && isMarked(world, 'seen', one.number))
  return [
    ...[...own].map((species, index) => ({ species, number: index + 1 })),
    ...others.map((species) => ({ species })),
  ]
}
