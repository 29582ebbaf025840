import type { Cell } from '@tallgrass/areas'
import { defineSystem, type System, type World } from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { positionOf } from '../things/placement.ts'
import { canSee, isRevealed, reveal } from '../tiles/fog.ts'
import { cellsAround, cellsIn, indexOf, terrainKindAt } from '../tiles/grid.ts'
import { sightOf } from '../tiles/sight.ts'

/** Trees and cliffs are tall, so their tops show this many cells past what can be seen. */
const TALL_DEPTH = 2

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
  const { area, lookedFrom } = world.grid
  if (lookedFrom === indexOf(world.grid, from)) return
  world.grid.lookedFrom = indexOf(world.grid, from)
  const range = sightOf(world)
  if (range === 'all') {
    const { width, height } = area
    if (lookedFrom === undefined) reveal(world, cellsIn({ x: 0, y: 0, width, height }))
    return
  }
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
