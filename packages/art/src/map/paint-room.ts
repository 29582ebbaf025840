import type { Cell } from '@tallgrass/areas'
import { HIDDEN, type TerrainBrush, TILE } from './brush.ts'
import { type Around, paintJoined, paintTerrain } from './paint-terrain.ts'

/**
 * What shows of a cell of wall. A face is two tiles tall, `upper` over `lower`, and `short` where
 * the wall is only one thick.
 */
export type WallPart = 'top' | 'upper' | 'lower' | 'short'

/** The part of a wall at an offset, or undefined for open floor. */
export function wallPartAt(around: Around, x: number, y: number): WallPart | undefined {
  const isWall = (dx: number, dy: number): boolean => `X${HIDDEN}`.includes(around(x + dx, y + dy))
  const isThin = (dx: number, dy: number): boolean =>
    isWall(dx, dy) && !isWall(dx, dy - 1) && !isWall(dx, dy + 1)
  // A thin wall keeps its height where another runs into it from behind.
  const isShort = (dy: number): boolean => [-1, 0, 1].some((dx) => isThin(dx, dy))
  if (!isWall(0, 0)) return undefined
  if (!isWall(0, 1)) return isShort(0) ? 'short' : 'lower'
  return isWall(0, 2) || isShort(1) ? 'top' : 'upper'
}

/** Paints a tile of a room: its floor and what lies on it, or its wall. */
export function paintRoom<T>(brush: TerrainBrush<T>, at: Cell, around: Around): void {
  const paint = (name: string): void => brush.sheet.paint(brush.surface, name, at.x, at.y)
  const partAt = (dx: number, dy: number): WallPart | undefined => wallPartAt(around, dx, dy)
  const part = partAt(0, 0)
  // Patterns repeat every two tiles each way.
  const column = (at.x / TILE) & 1
  if (part === undefined) {
    paint(`flooring/${column + ((at.y / TILE) & 1) * 2}`)
    paintTerrain(brush, at, around)
    if (around(0, -1) === 'X') paint('shade')
    if (around(-1, 0) === 'X') paint(around(0, -1) === 'X' ? 'shade-corner' : 'shade-side')
  } else if (part === 'top') {
    paintJoined(brush, 'wall-top', at, (dx, dy) => partAt(dx, dy) === 'top')
  } else {
    paint(`facing/${column + (part === 'upper' ? 0 : 2)}`)
    if (part !== 'lower') paint(partAt(0, -1) === 'top' ? 'shade' : 'wall-cap')
    if (partAt(-1, 0) === 'top') paint('shade-side')
    if (partAt(-1, 0) === undefined) paint('wall-end/west')
    if (partAt(1, 0) === undefined) paint('wall-end/east')
  }
}
