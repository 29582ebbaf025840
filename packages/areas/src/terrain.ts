import type { Area, Cell } from './area.ts'

/** One of the four ways to step or face. */
export type Direction = 'north' | 'south' | 'east' | 'west'

/** The step that each direction takes, in the order that menus list them. */
export const DIRECTIONS: Readonly<Record<Direction, Cell>> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
}

export interface TerrainKind {
  readonly name: string
  /** Nobody walks here. */
  readonly blocks?: boolean
  /** Nobody sees past it. */
  readonly opaque?: boolean
  /** It can only be jumped over, and only in this direction. */
  readonly ledge?: Direction
}

/** What each symbol of `Area.terrain` stands for. */
export const TERRAIN: Readonly<Record<string, TerrainKind>> = {
  '.': { name: 'grass' },
  ':': { name: 'path' },
  '"': { name: 'tall grass' },
  '*': { name: 'flowers' },
  ',': { name: 'sand' },
  _: { name: 'paving' },
  '=': { name: 'bridge' },
  '~': { name: 'water', blocks: true },
  o: { name: 'boulder', blocks: true },
  '%': { name: 'bush', blocks: true },
  '+': { name: 'fence', blocks: true },
  T: { name: 'tree', blocks: true, opaque: true },
  '#': { name: 'cliff', blocks: true, opaque: true },
  X: { name: 'wall', blocks: true },
  v: { name: 'ledge', blocks: true, ledge: 'south' },
  '<': { name: 'ledge', blocks: true, ledge: 'west' },
  '>': { name: 'ledge', blocks: true, ledge: 'east' },
}

/** The terrain symbol of a cell, or undefined past the edge. */
export function terrainOf(area: Area, { x, y }: Cell): string | undefined {
  if (x < 0 || y < 0 || x >= area.width || y >= area.height) return undefined
  return area.terrain?.[y][x] ?? '.'
}

/** The next cell in a direction, whether or not it lies inside the area. */
export function neighbour({ x, y }: Cell, direction: Direction): Cell {
  return { x: x + DIRECTIONS[direction].x, y: y + DIRECTIONS[direction].y }
}

/** Where a step lands, two cells on if it jumps a ledge; undefined if the terrain forbids it. */
export function landing(
  symbolAt: (cell: Cell) => string | undefined,
  from: Cell,
  direction: Direction,
): Cell | undefined {
  const kindAt = (cell: Cell): TerrainKind | undefined => TERRAIN[symbolAt(cell) ?? '']
  let cell = neighbour(from, direction)
  if (kindAt(cell)?.ledge === direction) cell = neighbour(cell, direction)
  const kind = kindAt(cell)
  return kind && !kind.blocks ? cell : undefined
}
