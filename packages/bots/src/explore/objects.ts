import { type Area, type Cell, type Site, sitesOf } from '@tallgrass/areas'
import { type Setup, setupOf, type World } from '@tallgrass/engine'
import { distance, encounterTypesOf } from '@tallgrass/overworld'

/** What an author placed on a map. A wide door is one object, and a site on each of its cells. */
export interface MapObject {
  /** The same in every game of the campaign. */
  readonly id: string
  /** Its first site, and the index of that in `sitesOf`. */
  readonly site: Site
  readonly index: number
  readonly cells: Cell[]
}

function continues({ site: first, cells }: MapObject, site: Site): boolean {
  return (
    first.type === site.type &&
    cells.some((cell) => distance(cell, site) === 1) &&
    JSON.stringify(first.properties) === JSON.stringify(site.properties)
  )
}

export function objectsIn(setup: Setup, area: Area): MapObject[] {
  const types = encounterTypesOf(setup)
  const objects: MapObject[] = []
  for (const [index, site] of sitesOf(area).entries()) {
    const last = objects.at(-1)
    if (last && types.get(site.type)?.covers && continues(last, site)) last.cells.push(site)
    else objects.push({ id: `${area.id} ${index}`, site, index, cells: [site] })
  }
  return objects
}

export type Placed = Cell & { readonly type: string; readonly twin?: number }

const byPlace = new WeakMap<Area, Map<string, MapObject[]>>()

function indexObjects(world: World, area: Area): Map<string, MapObject[]> {
  const index = new Map<string, MapObject[]>()
  for (const object of objectsIn(setupOf(world), area)) {
    for (const { x, y } of object.cells) {
      const place = `${object.site.type} ${x} ${y}`
      index.set(place, [...(index.get(place) ?? []), object])
    }
  }
  byPlace.set(area, index)
  return index
}

/** The object that places a site of this type on this cell. */
export function objectAt(world: World, area: Area, placed: Placed): MapObject | undefined {
  const { type, x, y, twin = 0 } = placed
  return (byPlace.get(area) ?? indexObjects(world, area)).get(`${type} ${x} ${y}`)?.[twin]
}
