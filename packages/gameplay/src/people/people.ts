import type { Cell } from '@tallgrass/areas'
import { defineComponent, type Entity, type Part, store, type World } from '@tallgrass/engine'
import {
  directionTo,
  type EncounterContext,
  type PartsContext,
  positionOf,
  turnTo,
} from '@tallgrass/overworld'
import { Name } from '@tallgrass/pokemon'

/** On someone who walks about: the cell that the map puts them on. */
export const Post = defineComponent('journey:Post', { x: 'u16', y: 'u16' })

/** The cell that the map puts a site on. The site needs `Post`. */
export function postOf(world: World, site: Entity): Cell {
  const { x, y } = store(world, Post)
  return { x: x[site], y: y[site] }
}

/** `parts` that label a site with its `name` property. */
export function ownName({ properties }: PartsContext<{ readonly name?: unknown }>): Part[] {
  return [Name.with({ text: `${properties.name ?? ''}` })]
}

/** Turns the site and the trainer towards each other. */
export function faceEachOther({
  world,
  trainer,
  self,
}: Pick<EncounterContext, 'world' | 'trainer' | 'self'>): void {
  const [here, there] = [positionOf(world, self), positionOf(world, trainer)]
  turnTo(world, self, directionTo(here, there))
  turnTo(world, trainer, directionTo(there, here))
}
