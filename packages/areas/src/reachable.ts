import type { Area, Cell } from './area.ts'
import { DIRECTIONS, type Direction, landing, terrainOf } from './terrain.ts'

/** Every cell that a walk from `from` can end on, nearest first. Ledges are one-way. */
export function reachableFrom(area: Area, from: Cell): Cell[] {
  const symbolAt = (cell: Cell): string | undefined => terrainOf(area, cell)
  const directions = Object.keys(DIRECTIONS) as Direction[]
  const seen = new Uint8Array(area.width * area.height)
  seen[from.y * area.width + from.x] = 1
  const cells: Cell[] = [{ x: from.x, y: from.y }]
  for (const cell of cells) {
    for (const direction of directions) {
      const next = landing(symbolAt, cell, direction)
      if (!next || seen[next.y * area.width + next.x]) continue
      seen[next.y * area.width + next.x] = 1
      cells.push(next)
    }
  }
  return cells
}
