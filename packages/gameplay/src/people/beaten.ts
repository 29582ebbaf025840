import { type Entity, flagOf, keepFlag, type World } from '@tallgrass/engine'
import { objectNameOf } from '@tallgrass/overworld'
import { nameOf } from '@tallgrass/pokemon'

/** Whether the player has beaten the trainer of this name, or the one that this object placed. */
export function isBeaten(world: World, name: string): boolean {
  return flagOf(world, `beaten:${name}`) === true
}

export function markBeaten(world: World, ...names: readonly string[]): void {
  for (const name of names) if (name && !name.startsWith('#')) keepFlag(world, `beaten:${name}`)
}

/** Lets a story ask `beaten("Name")` of a site. */
export function noteBeaten(world: World, site: Entity): void {
  markBeaten(world, nameOf(world, site), objectNameOf(world, site))
}
