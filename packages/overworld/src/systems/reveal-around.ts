import { type Area, type Cell, isRoomy } from '@tallgrass/areas'
import { defineSystem, type System, type World } from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { positionOf } from '../things/placement.ts'
import { canSee, isRevealed, reveal } from '../tiles/fog.ts'
import { areaOf, cellsAround, indexOf, terrainKindAt } from '../tiles/grid.ts'

const USUAL_SIGHT = 13
const FARTHEST_SIGHT = 24
/** Trees and cliffs are tall, so their tops show this many cells past what can be seen. */
const TALL_DEPTH = 2

/** A roomy cell is revealed by standing on it. Elsewhere the area's `sight` property sets the range. */
function sightIn(area: Area): number {
  if (isRoomy(area)) return 0
  const sight = area.properties?.sight
  return typeof sight === 'number'
    ? Math.max(0, Math.min(Math.floor(sight), FARTHEST_SIGHT))
    : USUAL_SIGHT
}

function inSight(world: World, from: Cell, cell: Cell): boolean {
  if (canSee(world, from, cell)) return true
  if (!terrainKindAt(world, cell)?.opaque) return false
  return cellsAround(world, cell, TALL_DEPTH).some(
    (near) => !terrainKindAt(world, near)?.opaque && canSee(world, from, near),
  )
}

export function lookAround(world: World): void {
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

/** Lifts the fog from what the trainer can see. */
export const revealAround: System = defineSystem({
  name: 'revealAround',
  phase: 'reveal',
  run: lookAround,
})

/** Lifts it from wherever the rest of the command has taken the trainer, such as through a door. */
export const revealOnArrival: System = defineSystem({
  name: 'revealOnArrival',
  phase: 'settle',
  run: lookAround,
})
