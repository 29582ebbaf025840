import type { Cell, Direction } from '@tallgrass/areas'
import { Away, Facing, Position } from '../components.ts'
import type { Entity } from '../ecs/component.ts'
import { add, has, oldestFirst, remove, wake } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { clip, gridOf, indexOf } from './grid.ts'

/** South comes first, so that a thing faces the player until it is turned. */
export const FACINGS: readonly Direction[] = ['south', 'north', 'east', 'west']

/** The cell that an entity stands on. It throws if the entity is not in the current area. */
export function positionOf(world: World, entity: Entity): Cell {
  if (!has(world, entity, Position)) throw new Error('That entity is not on the map.')
  const { x, y } = store(world, Position)
  return { x: x[entity], y: y[entity] }
}

/** The way that the trainer or a thing faces; south until it is turned. */
export function facingOf(world: World, entity: Entity): Direction {
  return FACINGS[has(world, entity, Facing) ? store(world, Facing).direction[entity] : 0]
}

export function setFacing(world: World, entity: Entity, direction: Direction): void {
  add(world, entity, Facing.with({ direction: FACINGS.indexOf(direction) }))
}

/** What stands on a cell, for looking only: it wakes nothing. */
export function peekAt(world: World, cell: Cell): readonly Entity[] {
  const grid = gridOf(world)
  return grid.occupants.at(indexOf(grid, cell))
}

/** What stands up to `range` cells away on each axis, for looking only and in no set order. */
export function peekNear(world: World, centre: Cell, range: number): Entity[] {
  const { area, occupants } = gridOf(world)
  const size = range * 2 + 1
  const near = clip(area, { x: centre.x - range, y: centre.y - range, width: size, height: size })
  const things: Entity[] = []
  for (let y = near.y; y < near.y + near.height; y++) {
    for (let x = near.x; x < near.x + near.width; x++) {
      const cell = y * area.width + x
      if (occupants.has(cell)) things.push(...occupants.at(cell))
    }
  }
  return things
}

/** What stands on a cell, oldest first. */
export function thingsAt(world: World, cell: Cell): Entity[] {
  return peekAt(world, cell).map((entity) => wake(world, entity))
}

/** What stands up to `range` cells away on each axis, oldest first. */
export function thingsNear(world: World, cell: Cell, range: number): Entity[] {
  return oldestFirst(world, peekNear(world, cell, range)).map((thing) => wake(world, thing))
}

/** Takes an entity off the map. */
export function lift(world: World, entity: Entity): void {
  remove(world, entity, Away)
  if (!has(world, entity, Position)) return
  const grid = gridOf(world)
  const cell = positionOf(world, entity)
  const others = peekAt(world, cell).filter((other) => other !== entity)
  grid.occupants.set(indexOf(grid, cell), others)
  remove(world, entity, Position)
}

/** Puts an entity on a cell without an event; `moveTo` is the one that players see. */
export function place(world: World, entity: Entity, cell: Cell): void {
  const grid = gridOf(world)
  if (!grid.tiles[indexOf(grid, cell)]) {
    throw new Error(`The cell x ${cell.x}, y ${cell.y} is outside the area.`)
  }
  lift(world, entity)
  add(world, entity, Position.with({ x: cell.x, y: cell.y }))
  grid.occupants.set(indexOf(grid, cell), oldestFirst(world, [...peekAt(world, cell), entity]))
}
