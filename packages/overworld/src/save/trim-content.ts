import {
  type Entity,
  has,
  isBlank,
  type Part,
  type SavedComponents,
  store,
  type World,
} from '@tallgrass/engine'
import { Visit, visitedArea } from '../area/visits.ts'
import { FromMap, siteMarkOf } from '../encounter/from-map.ts'
import { Encounter, partsOfSite } from '../encounter/sites.ts'
import { Revealed, sourceTerrainOf, Terrain, Tile } from '../tiles/grid.ts'

function isUnchanged(
  saved: SavedComponents[string] | undefined,
  { component, values }: Part,
): boolean {
  return Object.entries(component.schema).every(([field, type]) => {
    const value = field in values ? values[field] : component.defaults?.[field]
    if (isBlank(value, type)) return saved?.[field] === undefined
    return type !== 'entity' && JSON.stringify(saved?.[field]) === JSON.stringify(value)
  })
}

function trimSite(world: World, site: Entity, components: SavedComponents): void {
  const { type, properties } = store(world, Encounter)
  const [, ...parts] = partsOfSite(
    world,
    type[site],
    siteMarkOf(world, site),
    properties[site] as undefined,
  )
  delete components[Encounter.name]
  for (const part of parts) {
    if (isUnchanged(components[part.component.name], part)) delete components[part.component.name]
  }
}

function trimTile(world: World, tile: Entity, components: SavedComponents): void {
  const { visit, x, y } = store(world, Tile)
  const area = visitedArea(world, visit[tile])
  const original = area && sourceTerrainOf(area, { x: x[tile], y: y[tile] })
  delete components[Revealed.name]
  if (components[Terrain.name]?.id === original) delete components[Terrain.name]
}

/** Leaves out of an entity's row all that is content, so that an edit to it reaches the saved game. */
export function trimContent(
  world: World,
  entity: Entity,
  components: SavedComponents,
): SavedComponents {
  if (has(world, entity, FromMap) && has(world, entity, Encounter))
    trimSite(world, entity, components)
  if (has(world, entity, Tile)) trimTile(world, entity, components)
  const visit = components[Visit.name]
  if (visit && (visit.source as { name?: string } | undefined)?.name === visit.id)
    delete visit.source
  return components
}
