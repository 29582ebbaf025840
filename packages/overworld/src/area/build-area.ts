import type { Area } from '@tallgrass/areas'
import {
  Active,
  add,
  Dormant,
  despawn,
  dropUnsaved,
  type Entity,
  has,
  oldestFirst,
  remove,
  selectAwake,
  store,
  type World,
} from '@tallgrass/engine'
import { Member, trainerOf } from '@tallgrass/pokemon'
import { FromMap, untouchedSites } from '../encounter/from-map.ts'
import { markedSite } from '../encounter/site-marks.ts'
import { spawnDormantSite } from '../encounter/sites.ts'
import { Away, lift, Position, positionOf } from '../things/placement.ts'
import { unpackFog } from '../tiles/fog.ts'
import { createGrid, tilesChangedIn } from '../tiles/grid.ts'
import { currentVisit, Visit, visitedArea } from './visits.ts'

/** Builds the tiles and the untouched sites of the current Visit, and returns those sites. */
export function buildArea(world: World): Entity[] {
  const visit = currentVisit(world)
  const area = visitedArea(world, visit) as Area
  const firstKey = store(world, Visit).firstKey[visit]
  world.grid = createGrid(world, visit, area)
  unpackFog(world)
  return untouchedSites(world, visit, area).map((index) =>
    spawnDormantSite(world, visit, markedSite(area, index), firstKey + index),
  )
}

function forgetVisit(world: World, visit: Entity, things: readonly Entity[]): void {
  for (const site of selectAwake(world, FromMap)) {
    if (store(world, FromMap).visit[site] === visit) remove(world, site, FromMap)
  }
  const unused = things.filter((thing) => !has(world, thing, Active))
  for (const entity of [...unused, ...tilesChangedIn(world, visit), visit]) despawn(world, entity)
}

/** Takes the current area apart. What stands in it waits for the trainer's return, unless told to `forget`. */
export function leaveArea(world: World, forget: boolean): void {
  const { grid } = world
  if (!grid) return
  const visit = currentVisit(world)
  const staying: Entity[] = []
  for (const thing of oldestFirst(world, selectAwake(world, Position))) {
    const cell = positionOf(world, thing)
    lift(world, thing)
    if (thing === trainerOf(world) || has(world, thing, Member)) continue
    add(world, thing, Away.with({ visit, ...cell }))
    staying.push(thing)
  }
  for (const site of grid.occupants) if (has(world, site, Dormant)) dropUnsaved(world, site)
  for (const tile of grid.tiles) dropUnsaved(world, tile)
  world.grid = undefined
  if (!forget) return
  for (const thing of staying) remove(world, thing, Away)
  forgetVisit(world, visit, staying)
}
