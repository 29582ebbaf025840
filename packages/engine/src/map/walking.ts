import { type Cell, DIRECTIONS, type Direction, landing } from '@tallgrass/areas'
import type { Entity } from '../ecs/component.ts'
import { keyOf } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import { isSolid } from '../encounter/sites.ts'
import { emit } from '../events.ts'
import { trainerOf } from '../session.ts'
import { isRevealed } from './fog.ts'
import { terrainAt } from './grid.ts'
import { facingOf, peekAt, place, positionOf, setFacing } from './placement.ts'

/** The four directions, in the order that menus list them. */
export const COMPASS = Object.keys(DIRECTIONS) as readonly Direction[]

/** How many steps apart two cells are, with nothing in the way. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}

/** The way from one cell to another in words: `3 north, 1 east`. */
export function bearing(from: Cell, to: Cell): string {
  const down = to.y - from.y
  const across = to.x - from.x
  const parts = [
    down !== 0 && `${Math.abs(down)} ${down < 0 ? 'north' : 'south'}`,
    across !== 0 && `${Math.abs(across)} ${across < 0 ? 'west' : 'east'}`,
  ]
  return parts.filter(Boolean).join(', ') || 'here'
}

/** The direction that leads most nearly from one cell to another. */
export function directionTo(from: Cell, to: Cell): Direction {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 'east' : 'west'
  return to.y < from.y ? 'north' : 'south'
}

/** Where a step would land as far as the terrain goes; undefined if it cannot be taken. */
export function stepFrom(world: World, from: Cell, direction: Direction): Cell | undefined {
  return landing((cell) => terrainAt(world, cell), from, direction)
}

/** The cells that an entity could step to: north, south, east, west, less those that are barred. */
export function openCells(world: World, entity: Entity): Cell[] {
  const from = positionOf(world, entity)
  return COMPASS.flatMap((direction) => stepFrom(world, from, direction) ?? []).filter(
    (cell) => !peekAt(world, cell).some((other) => isSolid(world, other)),
  )
}

/** Those of `openCells` on which nothing stands. */
export function emptyCells(world: World, entity: Entity): Cell[] {
  return openCells(world, entity).filter((cell) => peekAt(world, cell).length === 0)
}

/** Turns the trainer or a thing on the spot. */
export function turnTo(world: World, entity: Entity, facing: Direction): void {
  if (facingOf(world, entity) === facing) return
  setFacing(world, entity, facing)
  if (isRevealed(world, positionOf(world, entity))) {
    emit(world, { type: 'turned', who: keyOf(world, entity), facing })
  }
}

/** Moves the trainer or a thing. Nothing on the new cell is triggered. */
export function moveTo(world: World, entity: Entity, to: Cell): void {
  const from = positionOf(world, entity)
  const facing = directionTo(from, to)
  const landed = stepFrom(world, from, facing)
  const afoot = landed !== undefined && distance(landed, to) === 0
  const how = !afoot ? 'warp' : distance(from, to) === 1 ? 'walk' : 'jump'
  place(world, entity, to)
  setFacing(world, entity, facing)
  // What happens under the fog stays unknown.
  if (entity === trainerOf(world) || isRevealed(world, to)) {
    emit(world, {
      type: 'moved',
      who: keyOf(world, entity),
      from,
      to: { x: to.x, y: to.y },
      facing,
      how,
    })
  }
}
