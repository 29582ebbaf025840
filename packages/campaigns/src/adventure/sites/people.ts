import type { Cell } from '@tallgrass/areas'
import {
  defineComponent,
  type Entity,
  type Features,
  type Migration,
  type Part,
  store,
  type World,
} from '@tallgrass/engine'
import {
  directionTo,
  type EncounterContext,
  FromMap,
  type PartsContext,
  positionOf,
  turnTo,
} from '@tallgrass/overworld'
import { Name } from '@tallgrass/pokemon'

/** On someone who walks about: the cell that the map puts them on. */
export const Post = defineComponent('adventure:Post', { x: 'u16', y: 'u16' })

export function postOf(world: World, site: Entity): Cell {
  const { x, y } = store(world, Post)
  return { x: x[site], y: y[site] }
}

/** `parts` that label a site with its `name` property. */
export function ownName({ properties }: PartsContext<{ name: string }>): Part[] {
  return [Name.with({ text: properties.name })]
}

/** Version 1 of these types copied the map's name and cell into the save, where no edit reached them. */
export function forgetCopies(type: string): Pick<Features, 'version' | 'migrate'> {
  function migrate({ entities }: Migration): void {
    for (const { components } of entities) {
      const state = components[`encounter:${type}`]
      if (!state) continue
      const { postX, postY, homeX, homeY, ...rest } = state
      components[`encounter:${type}`] = rest
      const [x, y] = [postX ?? homeX, postY ?? homeY]
      if (components[FromMap.name]) delete components.Name
      else if (x || y) components[Post.name] = { x: x ?? 0, y: y ?? 0 }
    }
  }
  return { version: 2, migrate }
}

/** Turns the site and the trainer towards each other. */
export function faceOff({
  world,
  trainer,
  self,
}: Pick<EncounterContext, 'world' | 'trainer' | 'self'>): void {
  const [here, there] = [positionOf(world, self), positionOf(world, trainer)]
  turnTo(world, self, directionTo(here, there))
  turnTo(world, trainer, directionTo(there, here))
}
