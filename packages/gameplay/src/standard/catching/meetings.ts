// How the player came by the wild Pokémon that they face.
import { currentFight, Staging } from '@tallgrass/battle'
import { type Entity, has, store, type World } from '@tallgrass/engine'
import { Encounter, positionOf, terrainKindAt } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'

export function livesOnMap(world: World, wild: Entity): boolean {
  return has(world, wild, Encounter)
}

export function isAfloat(world: World): boolean {
  return !!world.grid && terrainKindAt(world, positionOf(world, trainerOf(world)))?.needs === 'surf'
}

/** A rod and a fishing spot both stage their battles on water. */
export function isHooked(world: World, wild: Entity): boolean {
  const fight = currentFight(world)
  return (
    !!fight && store(world, Staging).theme[fight.entity] === 'water' && !livesOnMap(world, wild)
  )
}
