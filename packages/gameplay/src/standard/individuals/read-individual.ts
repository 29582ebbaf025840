import type { Gender } from '@tallgrass/dex/standard'
import { type Entity, setupOf, store, type World } from '@tallgrass/engine'
import { GENDERS, Individual } from '@tallgrass/standard'
import { catalogueIn } from '@tallgrass/standard/game'

/** The friendship, of 255, from which some Pokémon evolve. */
export const CLOSE_FRIENDS = 160

export function genderOf(world: World, pokemon: Entity): Gender {
  return GENDERS[store(world, Individual).gender[pokemon]]
}

export function abilityOf(world: World, pokemon: Entity): string {
  return catalogueIn(setupOf(world)).effect(store(world, Individual).ability[pokemon]).name
}

/** The name of the item that it holds, if it holds one. */
export function heldNameOf(world: World, pokemon: Entity): string | undefined {
  const item = store(world, Individual).item[pokemon]
  return item === 0 ? undefined : catalogueIn(setupOf(world)).effect(item).name
}
