import type { Area, Cell } from '../area/area.ts'

/** One of the four ways to step or face. */
export type Direction = 'north' | 'south' | 'east' | 'west'

/** The step that each direction takes, in the order that menus list them. */
export const DIRECTIONS: Readonly<Record<Direction, Cell>> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
}

/** What a kind of ground is, and what it does to those who walk. */
export interface TerrainKind {
  /** Its name in saves and maps. */
  readonly id: string
  /** What players are told it is. */
  readonly name: string
  /** Nobody walks here. */
  readonly blocks?: boolean
  /** Nobody sees past it. */
  readonly opaque?: boolean
  /** It can only be jumped over, and only in this direction. */
  readonly ledge?: Direction
  /** It can be stepped onto and off only in this direction. */
  readonly oneWay?: Direction
  /** The trainer goes on in the same direction until something is in the way. */
  readonly slides?: boolean
  /** The field ability that lets the trainer onto it, although it blocks. */
  readonly needs?: string
  /** Wild Pokémon live on it. */
  readonly wild?: boolean
}

/** What each symbol of `Area.terrain` stands for. */
export const TERRAIN: Readonly<Record<string, TerrainKind>> = {
  '.': { id: 'short-grass', name: 'grass' },
  ':': { id: 'path', name: 'path' },
  '"': { id: 'tall-grass', name: 'tall grass', wild: true },
  '*': { id: 'flowers', name: 'flowers' },
  ',': { id: 'sand', name: 'sand' },
  _: { id: 'paving', name: 'paving' },
  '=': { id: 'bridge', name: 'bridge' },
  '~': { id: 'water', name: 'water', blocks: true, needs: 'surf' },
  o: { id: 'boulder', name: 'boulder', blocks: true },
  '%': { id: 'bush', name: 'bush', blocks: true },
  '+': { id: 'fence', name: 'fence', blocks: true },
  T: { id: 'tree', name: 'tree', blocks: true, opaque: true },
  '#': { id: 'cliff', name: 'cliff', blocks: true, opaque: true },
  X: { id: 'wall', name: 'wall', blocks: true },
  v: { id: 'ledge-south', name: 'ledge', blocks: true, ledge: 'south' },
  '<': { id: 'ledge-west', name: 'ledge', blocks: true, ledge: 'west' },
  '>': { id: 'ledge-east', name: 'ledge', blocks: true, ledge: 'east' },
  '^': { id: 'ledge-north', name: 'ledge', blocks: true, ledge: 'north' },
  '-': { id: 'ice', name: 'ice', slides: true },
  ';': { id: 'floor', name: 'floor' },
  '&': { id: 'carpet', name: 'carpet' },
  '|': { id: 'counter', name: 'counter', blocks: true },
}

/** Under a sign that is set in a wall. It looks like the wall, and lets the trainer reach the sign. */
export const NICHE: TerrainKind = { id: 'wall-niche', name: 'wall' }

/** Whether any of an area's terrain is a campaign's own. */
export function hasOwnTerrain({ terrains = {} }: Area): boolean {
  return Object.values(terrains).some((id) => id !== NICHE.id)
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
