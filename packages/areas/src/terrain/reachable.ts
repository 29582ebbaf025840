import type { Area, Cell } from '../area/area.ts'
import { DIRECTIONS, type Direction, TERRAIN, type TerrainKind, terrainOf } from './terrain.ts'
import { walkOrJumpLedge } from './walk-or-jump-ledge.ts'

/**
 * Every cell that a walk from `from` can end on, nearest first. Ledges are one-way. `kindAt` is the
 * area's own terrain unless given, with any that a plug-in defines taken for open ground.
 */
export function reachableFrom(
  area: Area,
  from: Cell,
  kindAt = (cell: Cell): TerrainKind | undefined => builtInKindAt(area, cell),
): Cell[] {
  const directions = Object.keys(DIRECTIONS) as Direction[]
  const seen = new Uint8Array(area.width * area.height)
  seen[from.y * area.width + from.x] = 1
  const cells: Cell[] = [{ x: from.x, y: from.y }]
  for (const cell of cells) {
    for (const direction of directions) {
      const next = walkOrJumpLedge(kindAt, cell, direction)
      if (!next || seen[next.y * area.width + next.x]) continue
      seen[next.y * area.width + next.x] = 1
      cells.push(next)
    }
  }
  return cells
}

function builtInKindAt(area: Area, cell: Cell): TerrainKind | undefined {
  const symbol = terrainOf(area, cell)
  return symbol === undefined ? undefined : (TERRAIN[symbol] ?? TERRAIN['.'])
}
