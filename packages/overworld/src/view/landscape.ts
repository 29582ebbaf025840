import { type Cell, isRoomy, type Rect } from '@tallgrass/areas'
import type { World } from '@tallgrass/engine'
import { isRevealed, revealedInRow } from '../tiles/fog.ts'
import { areaOf, cellsIn } from '../tiles/grid.ts'
import { hasCloseFog } from '../tiles/sight.ts'

/** Which cells of a view's window show. */
export interface Showing {
  has(cell: Cell): boolean
  inRow(y: number): Cell[]
}

/** Fog stays only where it fills a square of this many cells a side. */
const LEAST_FOG = 3

export function revealedIn(world: World, rect: Rect): Showing {
  return {
    has: (cell) => isRevealed(world, cell),
    inRow: (y) => revealedInRow(world, y, rect.x, rect.width),
  }
}

/** Marks each cell of a grid from which a square to the south-east has `wanted` anywhere in it. */
function spread(grid: Uint8Array, width: number, wanted: number): Uint8Array {
  const marked = new Uint8Array(grid.length)
  for (let down = 0; down < LEAST_FOG; down++) {
    for (let across = 0; across < LEAST_FOG; across++) {
      const offset = down * width + across
      for (let index = 0; index + offset < grid.length; index++)
        if (grid[index + offset] === wanted) marked[index] = 1
    }
  }
  return marked
}

function withoutScraps(world: World, rect: Rect): Showing['has'] {
  const rim = LEAST_FOG - 1
  const [width, height] = [rect.width + 2 * rim, rect.height + 2 * rim]
  const around = cellsIn({ x: rect.x - rim, y: rect.y - rim, width, height })
  const seen = Uint8Array.from(around, (cell) => Number(isRevealed(world, cell)))
  const brokenSquares = spread(seen, width, 1)
  const foggy = spread(brokenSquares, width, 0)
  const isInside = ({ x, y }: Cell): boolean =>
    x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height
  return (cell) =>
    isInside(cell)
      ? foggy[(cell.y - rect.y) * width + cell.x - rect.x] === 0
      : isRevealed(world, cell)
}

/** What a picture from above shows: all of the land, unless its fog is close, and then no scraps of fog. */
export function landscapeIn(world: World, rect: Rect): Showing {
  const area = areaOf(world)
  if (isRoomy(area)) return revealedIn(world, rect)
  const row = (y: number): Cell[] => cellsIn({ ...rect, y, height: 1 })
  if (!hasCloseFog(world)) return { has: () => true, inRow: row }
  const has = withoutScraps(world, rect)
  return { has, inRow: (y) => row(y).filter(has) }
}
