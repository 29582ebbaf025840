import { type Area, isRoomy } from '@tallgrass/areas'
import {
  defineComponent,
  type Entity,
  hashText,
  select,
  store,
  type World,
} from '@tallgrass/engine'

/** An area that the trainer has been to, and what they have done to it as a whole. */
export const Visit = defineComponent(
  'core:Visit',
  {
    id: 'string',
    /** Undefined while the game's content has no such area. */
    source: 'area',
    /** `groundOf` the source that the sites were last matched with. */
    ground: 'u32',
    /** The ground, or where sites stand, has been edited since the trainer was last here. */
    edited: 'u8',
    /** The key of its first site; the others follow in the source's order. */
    firstKey: 'u32',
    /** `layoutOf` the area that the keys were set aside for. */
    layout: 'u32',
    /** The `SiteMark` of each site of the source that is gone for good. */
    gone: 'json',
    /** A `PackedFog`. */
    fog: 'json',
  },
  { immutable: true },
)

/** On the session: where the trainer is, and how far they have come. */
export const Travels = defineComponent('core:Travels', {
  visit: 'entity',
  steps: 'u32',
  /** How many areas `nextArea` has loaded. */
  legs: 'u32',
})

/** A digest of all but its sites that decides where one can walk in an area. */
export function groundOf(area: Area): number {
  const { width, height, start, terrain, terrains } = area
  return hashText(JSON.stringify([width, height, start, terrain, terrains, isRoomy(area)]))
}

/** The Visit of the area that the trainer is in, or 0 before the first. */
export function currentVisit(world: World): Entity {
  return store(world, Travels).visit[world.session]
}

/** The area of a Visit, or undefined if the game no longer has it. */
export function visitedArea(world: World, visit: Entity): Area | undefined {
  return visit ? store(world, Visit).source[visit] : undefined
}

/** How many steps the trainer has taken in this game. */
export function stepsTaken(world: World): number {
  return store(world, Travels).steps[world.session]
}

/** The areas that the trainer has been to, and that the game has kept. */
export function visitedAreas(world: World): Area[] {
  const { source } = store(world, Visit)
  return select(world, Visit)
    .map((visit) => source[visit])
    .filter((area) => area !== undefined)
}
