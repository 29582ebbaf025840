import type { Area, Cell, Rect } from '@tallgrass/areas'
import { addEntity } from 'bitecs'
import { Position, Revealed, Terrain } from '../components.ts'
import type { Entity } from '../ecs/component.ts'
import { shareComponentList } from '../ecs/component-lists.ts'
import { add } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { Occupants } from './occupants.ts'

/** Indexes over the current area, which keep the cost of a step independent of its size. */
export interface Grid {
  readonly area: Area
  /** The tile entity of each cell, row by row. */
  readonly tiles: Uint32Array
  readonly occupants: Occupants
  /** The blocks of cells that hold a revealed tile. */
  readonly blocks: Set<number>
  /** The source's sites that have woken, by index. */
  readonly woken: number[]
  /** The index of the cell that the fog was last lifted from; a second look there shows no more. */
  lookedFrom?: number
}

export function createGrid(world: World, area: Area): Grid {
  const tiles = new Uint32Array(area.width * area.height)
  const hidden = Revealed.with()
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const tile = addEntity(world)
      const symbol = (area.terrain?.[y][x] ?? '.').charCodeAt(0)
      add(world, tile, Position.with({ x, y }), Terrain.with({ symbol }), hidden)
      shareComponentList(world, tile)
      tiles[y * area.width + x] = tile
    }
  }
  return { area, tiles, occupants: new Occupants(tiles.length), blocks: new Set(), woken: [] }
}

export function gridOf(world: World): Grid {
  if (!world.grid) throw new Error('No area has been entered yet.')
  return world.grid
}

/** The source of the area that the trainer is in. */
export function areaOf(world: World): Area {
  return gridOf(world).area
}

/** A cell's index in the grid, or -1 past the edge. */
export function indexOf({ area }: Grid, { x, y }: Cell): number {
  return x >= 0 && y >= 0 && x < area.width && y < area.height ? y * area.width + x : -1
}

/** The tile entity of a cell, or 0 past the edge. */
export function tileAt(world: World, cell: Cell): Entity {
  const grid = gridOf(world)
  return grid.tiles[indexOf(grid, cell)] ?? 0
}

/** A cell's `TERRAIN` symbol, or undefined past the edge. */
export function terrainAt(world: World, cell: Cell): string | undefined {
  const tile = tileAt(world, cell)
  return tile ? String.fromCharCode(store(world, Terrain).symbol[tile]) : undefined
}

/** The part of a rectangle that lies inside the area. */
export function clip(area: Area, rect: Rect): Rect {
  const x = Math.max(0, rect.x)
  const y = Math.max(0, rect.y)
  const width = Math.max(0, Math.min(area.width, rect.x + rect.width) - x)
  const height = Math.max(0, Math.min(area.height, rect.y + rect.height) - y)
  return { x, y, width, height }
}

export function cellsIn({ x, y, width, height }: Rect): Cell[] {
  const cells: Cell[] = []
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) cells.push({ x: column, y: row })
  }
  return cells
}

/** The area's cells up to `range` away on each axis. */
export function cellsAround(world: World, { x, y }: Cell, range: number): Cell[] {
  const size = range * 2 + 1
  return cellsIn(clip(areaOf(world), { x: x - range, y: y - range, width: size, height: size }))
}
