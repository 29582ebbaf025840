import type { Cell, Rect } from './area.ts'
import type { Artwork, Box, Tileset } from './artwork.ts'
import { FLIP, TILE_ID } from './layers.ts'

// Where a tile's picture goes. Walls and drawing both ask here, so they cannot disagree.

/** An affine map, in the order that a canvas's `transform` takes. */
export type Matrix = readonly [number, number, number, number, number, number]

export function mapped([a, b, c, d, e, f]: Matrix, { x, y }: Cell): Cell {
  return { x: a * x + c * y + e, y: b * x + d * y + f }
}

/** From a box's own pixels to the area's. */
export function boxMatrix({ x, y, rotation = 0 }: Omit<Box, 'width' | 'height'>): Matrix {
  const angle = (rotation * Math.PI) / 180
  // A quarter turn would otherwise land a hair short of a pixel's edge.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((n) => Math.round(n * 1e12) / 1e12)
  return [cos, sin, -sin, cos, x, y]
}

/** From the pixels of a tile's picture to the area's, when it is drawn in a box. */
export function tileMatrix(tileset: Tileset, tile: number, box: Box): Matrix {
  const { tileWidth, tileHeight, offset, keepsShape } = tileset
  const stretch = [box.width / tileWidth, box.height / tileHeight]
  const [scaleX, scaleY] = keepsShape ? [Math.min(...stretch), Math.min(...stretch)] : stretch
  const isTurned = (tile & FLIP.diagonal) !== 0
  // A turned tile swaps its sides, and still stands on the box's bottom left corner.
  const slide = isTurned ? (box.height - box.width) / 2 : 0
  const place = (x: number, y: number): Cell => {
    const across = (x - tileWidth / 2) * scaleX
    const down = (y - tileHeight / 2) * scaleY
    const flippedX = (isTurned ? down : across) * (tile & FLIP.horizontal ? -1 : 1)
    const flippedY = (isTurned ? across : down) * (tile & FLIP.vertical ? -1 : 1)
    return {
      x: flippedX + box.width / 2 + offset.x * scaleX + slide,
      y: flippedY + box.height / 2 + offset.y * scaleY + slide,
    }
  }
  const matrix = boxMatrix(box)
  const [origin, right, below] = [place(0, 0), place(1, 0), place(0, 1)].map((point) =>
    mapped(matrix, point),
  )
  const { x, y } = origin
  return [right.x - x, right.y - y, below.x - x, below.y - y, x, y]
}

/** The box of a layer's tile, which reaches up and to the right from its cell's bottom left. */
export function cellBox(
  grid: Pick<Artwork, 'tileWidth' | 'tileHeight'>,
  tileset: Tileset,
  cell: Cell,
  offset: Cell,
): Box {
  const { tileWidth: width, tileHeight: height } = tileset.fitsCell ? grid : tileset
  const x = cell.x * grid.tileWidth + offset.x
  return { x, y: (cell.y + 1) * grid.tileHeight + offset.y - height, width, height }
}

/** The corners of a rectangle at the origin, clockwise. */
export function cornersOf(width: number, height: number): Cell[] {
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ]
}

export function extentOf(points: readonly Cell[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y } of points) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

/** The last of some tilesets, in ascending order, that begins at or before an id. */
export function holderOf<T extends Pick<Tileset, 'firstId'>>(
  tilesets: readonly T[],
  id: number,
): T | undefined {
  let [low, high] = [0, tilesets.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (tilesets[middle].firstId <= id) low = middle + 1
    else high = middle
  }
  return low > 0 ? tilesets[low - 1] : undefined
}

export function tilesetOf<T extends Tileset>(tilesets: readonly T[], tile: number): T | undefined {
  const id = tile & TILE_ID
  const tileset = holderOf(tilesets, id)
  return tileset && id < tileset.firstId + tileset.count ? tileset : undefined
}
