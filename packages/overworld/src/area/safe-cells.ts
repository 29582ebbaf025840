import { type Cell, neighbour, reachableFrom, type TerrainKind } from '@tallgrass/areas'
import { type Entity, has, store, type World } from '@tallgrass/engine'
import { FromMap } from '../encounter/from-map.ts'
import { hasRoom } from '../encounter/scatter.ts'
import { Encounter, isSolid, typeOf } from '../encounter/sites.ts'
import { Away, lift, Position, peekAt, place, positionOf } from '../things/placement.ts'
import { COMPASS, distance, trainerTerrainAt } from '../things/walking.ts'
import { areaOf, terrainKindAt } from '../tiles/grid.ts'

/** Each try walks the area, so a pit of ledges is not searched to its end. */
const MOST_TRIES = 50

function openAt(world: World, cell: Cell): TerrainKind | undefined {
  const kind = trainerTerrainAt(world, cell)
  return kind && peekAt(world, cell).some((thing) => isSolid(world, thing)) ? undefined : kind
}

function walkFrom(world: World, cell: Cell): Cell[] {
  return reachableFrom(areaOf(world), cell, (next) => openAt(world, next))
}

function isWayOut(world: World, cell: Cell): boolean {
  const leadsOut = (thing: Entity): boolean =>
    has(world, thing, Encounter) && !!typeOf(world, thing).leadsOut
  return peekAt(world, cell).some(leadsOut)
}

/** Whether the trainer can stand there, and walk from there to the area's start or to a way out. */
function isSafe(world: World, cell: Cell): boolean {
  const kind = openAt(world, cell)
  if (!kind || kind.blocks) return false
  const { start } = areaOf(world)
  return walkFrom(world, cell).some(
    (reached) =>
      distance(reached, start) === 0 ||
      COMPASS.some((way) => isWayOut(world, neighbour(reached, way))),
  )
}

function freeCellsNear(world: World, cell: Cell): Cell[] {
  const free = walkFrom(world, areaOf(world).start).filter((one) => peekAt(world, one).length === 0)
  return free.sort((a, b) => distance(a, cell) - distance(b, cell))
}

/** The cell itself if the trainer would not be stuck there, or else the nearest such cell. */
export function safeCellNear(world: World, cell: Cell): Cell {
  if (isSafe(world, cell)) return cell
  const candidates = freeCellsNear(world, cell).slice(0, MOST_TRIES)
  return candidates.find((one) => isSafe(world, one)) ?? areaOf(world).start
}

export function doorwayBeside(world: World, cell: Cell): Cell | undefined {
  return COMPASS.map((way) => neighbour(cell, way)).find((one) => isWayOut(world, one))
}

function homeOf(world: World, thing: Entity): Cell | undefined {
  return has(world, thing, FromMap)
    ? (store(world, FromMap).mark[thing] as object as Cell)
    : undefined
}

/** A solid thing that the map did not place must have room all round, or it could close a new corridor. */
function suits(world: World, thing: Entity, cell: Cell): boolean {
  const kind = terrainKindAt(world, cell)
  if (!kind || kind.blocks || peekAt(world, cell).length > 0) return false
  return !isSolid(world, thing) || hasRoom(world, cell)
}

/**
 * Puts back what was left in an area that has been edited since. A thing stays where it was if
 * that cell still suits it. If not, a site of the map goes home, and any other somewhere near.
 */
export function placeAfterEdit(world: World, things: readonly Entity[]): void {
  const { x, y } = store(world, Away)
  const left = things.map((thing) => ({ thing, cell: { x: x[thing], y: y[thing] } }))
  const strays: typeof left = []
  // All go home first, so that none stays on the cell that the map now gives to another.
  for (const { thing, cell } of left) {
    const home = homeOf(world, thing)
    if (home && terrainKindAt(world, home)) place(world, thing, home)
    else strays.push({ thing, cell })
  }
  for (const { thing, cell } of left) {
    const home = has(world, thing, Position) ? positionOf(world, thing) : undefined
    if (!home || distance(home, cell) === 0) continue
    lift(world, thing)
    place(world, thing, suits(world, thing, cell) ? cell : home)
  }
  for (const { thing, cell } of strays) {
    const fits = (one: Cell): boolean => suits(world, thing, one)
    const found = fits(cell) ? cell : freeCellsNear(world, cell).find(fits)
    if (found) place(world, thing, found)
    else lift(world, thing)
  }
}
