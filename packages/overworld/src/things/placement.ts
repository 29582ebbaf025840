import type { Cell, Direction } from '@tallgrass/areas'
import {
  add,
  type Component,
  defineComponent,
  type Entity,
  ensure,
  has,
  oldestFirst,
  type Part,
  remove,
  store,
  type World,
  wake,
} from '@tallgrass/engine'
import { clip, gridOf, indexOf, Tile } from '../tiles/grid.ts'

/** South comes first, so that a thing faces the player until it is turned. */
export const FACINGS: readonly Direction[] = ['south', 'north', 'east', 'west']

/** A cell of the current area. Write it only through `place`, which keeps the grid's index. */
export const Position = defineComponent('Position', { x: 'u16', y: 'u16' }, { onDespawn: lift })

/** Stands in for Position while the trainer is in another area. */
export const Away = defineComponent('Away', { visit: 'entity', x: 'u16', y: 'u16' })

const TURN = { direction: 'u8' } as const

/** An index into `FACINGS`. */
export const Facing: Component<typeof TURN> = defineComponent('Facing', TURN, {
  check: (world, thing) => ensure(facingOf(world, thing), 'something faces no direction'),
})

/** The cell of a tile, or that an entity stands on. It throws if the entity is not in the current area. */
export function positionOf(world: World, entity: Entity): Cell {
  const onMap = has(world, entity, Position)
  if (!onMap && !has(world, entity, Tile)) throw new Error('That entity is not on the map.')
  const { x, y } = onMap ? store(world, Position) : store(world, Tile)
  return { x: x[entity], y: y[entity] }
}

/** The way that the trainer or a thing faces; south until it is turned. */
export function facingOf(world: World, entity: Entity): Direction {
  return FACINGS[has(world, entity, Facing) ? store(world, Facing).direction[entity] : 0]
}

export function turned(direction: Direction): Part {
  return Facing.with({ direction: FACINGS.indexOf(direction) })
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

/** Enters an entity that has a Position in the grid's index. */
export function occupy(world: World, entity: Entity, cell: Cell): void {
  const grid = gridOf(world)
  if (!grid.tiles[indexOf(grid, cell)]) {
    throw new Error(`The cell x ${cell.x}, y ${cell.y} is outside the area.`)
  }
  grid.occupants.set(indexOf(grid, cell), oldestFirst(world, [...peekAt(world, cell), entity]))
}

/** Puts an entity on a cell without an event; `moveTo` is the one that players see. */
export function place(world: World, entity: Entity, cell: Cell): void {
  lift(world, entity)
  occupy(world, entity, cell)
  add(world, entity, Position.with({ x: cell.x, y: cell.y }))
}
