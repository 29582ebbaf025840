import { type Area, type Cell, TERRAIN } from '@tallgrass/areas'
import type { World } from '../ecs/world.ts'
import { canSee, isRevealed, reveal } from '../map/fog.ts'
import { areaOf, cellsAround, indexOf, terrainAt } from '../map/grid.ts'
import { positionOf } from '../map/placement.ts'
import { trainerOf } from '../session.ts'

const USUAL_SIGHT = 13
const FARTHEST_SIGHT = 24
/** Trees and cliffs are tall, so their tops show this many cells past what can be seen. */
const TALL_DEPTH = 2

/** A plot is revealed by standing on it. Among tiles, the area's `sight` property sets the range. */
function sightIn(area: Area): number {
  if (area.style === 'plots') return 0
  const sight = area.properties?.sight
  return typeof sight === 'number'
    ? Math.max(0, Math.min(Math.floor(sight), FARTHEST_SIGHT))
    : USUAL_SIGHT
}

function inSight(world: World, from: Cell, cell: Cell): boolean {
  if (canSee(world, from, cell)) return true
  if (!TERRAIN[terrainAt(world, cell) ?? '']?.opaque) return false
  return cellsAround(world, cell, TALL_DEPTH).some(
    (near) => !TERRAIN[terrainAt(world, near) ?? '']?.opaque && canSee(world, from, near),
  )
}

/** Lifts the fog from what the trainer can see. */
export function revealAround(world: World): void {
  if (!world.grid) return
  const from = positionOf(world, trainerOf(world))
  if (world.grid.lookedFrom === indexOf(world.grid, from)) return
  world.grid.lookedFrom = indexOf(world.grid, from)
  const range = sightIn(areaOf(world))
  const inRange = ({ x, y }: Cell): boolean =>
    (x - from.x) ** 2 + (y - from.y) ** 2 <= range * (range + 1)
  const cells = cellsAround(world, from, range)
  reveal(
    world,
    cells.filter((cell) => inRange(cell) && !isRevealed(world, cell) && inSight(world, from, cell)),
  )
}
