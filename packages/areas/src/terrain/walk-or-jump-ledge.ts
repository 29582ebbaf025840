import type { Cell } from '../area/area.ts'
import { type Direction, neighbour, TERRAIN, type TerrainKind } from './terrain.ts'

/** Where a step lands, two cells on if it jumps a ledge; undefined if the terrain forbids it. */
export function walkOrJumpLedge(
  kindAt: (cell: Cell) => TerrainKind | undefined,
  from: Cell,
  direction: Direction,
): Cell | undefined {
  const ahead = neighbour(from, direction)
  const cell = kindAt(ahead)?.ledge === direction ? neighbour(ahead, direction) : ahead
  const kind = kindAt(cell)
  if (!kind || kind.blocks) return undefined
  const ways = [kind.oneWay, kindAt(from)?.oneWay]
  return ways.every((way) => way === undefined || way === direction) ? cell : undefined
}

/** `walkOrJumpLedge` over the built-in symbols, as a view shows them. */
export function landing(
  symbolAt: (cell: Cell) => string | undefined,
  from: Cell,
  direction: Direction,
): Cell | undefined {
  return walkOrJumpLedge((cell) => TERRAIN[symbolAt(cell) ?? ''], from, direction)
}
