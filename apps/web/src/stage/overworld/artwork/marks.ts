import type {
  Box,
  Rect,
  Stamp,
  StampLayer,
  TileAnimation,
  TileLayer,
  Tileset,
} from '@tallgrass/areas'
import { TILE_ID, unpackLayer } from '@tallgrass/areas/layers'
import {
  boxMatrix,
  cellBox,
  cornersOf,
  extentOf,
  mapped,
  tileMatrix,
  tilesetOf,
} from '@tallgrass/areas/placement'
import type { Surface } from '../../surface.ts'
import { overlap } from '../land.ts'
import { paintLettering } from './paint-lettering.ts'
import { type Kit, paintRepeated, paintTile } from './paint-tile.ts'

export type Size = Pick<Rect, 'width' | 'height'>

/** The depths of what lies under all figures, and over them all. */
export const GROUND = Number.NEGATIVE_INFINITY
export const SKY = Number.POSITIVE_INFINITY

/** One thing to paint. Its pixels are the artwork's. */
export interface Mark {
  readonly extent: Rect
  /** The edge between two rows that it stands on, or else `GROUND` or `SKY`. */
  readonly depth: number
  readonly opacity: number
  readonly animation?: TileAnimation
  /** May leave the surface's state changed. */
  paint(surface: Surface, time: number): void
}

/** A layer's marks that show in a rectangle, in the order of drawing. */
export type Marker = (seen: Rect) => Mark[]

/** Bounds the work for one chunk, whatever the tiles' size: a tile is cut off this many cells away. */
const LONGEST_REACH = 64

function extentIn(tileset: Tileset, tile: number, box: Box): Rect {
  const matrix = tileMatrix(tileset, tile, box)
  const corners = cornersOf(tileset.tileWidth, tileset.tileHeight)
  return extentOf(corners.map((corner) => mapped(matrix, corner)))
}

/** The rectangle around all of a layer's tiles, were each of them in the cell at 0, 0. */
function reachOf({ artwork }: Kit, tiles: Uint32Array): Rect {
  const origin = { x: 0, y: 0 }
  const corners = [...new Set(tiles)].flatMap((tile) => {
    const tileset = tilesetOf(artwork.tilesets, tile)
    if (!tileset) return []
    const { x, y, width, height } = extentIn(
      tileset,
      tile,
      cellBox(artwork, tileset, origin, origin),
    )
    return [
      { x, y },
      { x: x + width, y: y + height },
    ]
  })
  return extentOf([origin, ...corners])
}

/** The columns or rows whose tiles may show in a stretch of pixels. */
function lanes(
  [from, length]: readonly [number, number],
  [start, reach]: readonly [number, number],
  side: number,
  count: number,
): number[] {
  const farthest = LONGEST_REACH * side
  const first = Math.max(0, Math.floor((from - Math.min(start + reach, farthest)) / side))
  const end = Math.min(count, Math.ceil((from + length - Math.max(start, -farthest)) / side))
  return Array.from({ length: Math.max(0, end - first) }, (_, step) => first + step)
}

export function tileMarker(kit: Kit, size: Size, layer: TileLayer): Marker {
  const { artwork, animations } = kit
  const { tileWidth, tileHeight, order } = artwork
  const { offset, opacity, tint } = layer
  const tiles = unpackLayer(layer)
  const reach = reachOf(kit, tiles)
  const depth = layer.above ? SKY : GROUND
  return (seen) => {
    const across = [seen.x - offset.x, seen.width] as const
    const down = [seen.y - offset.y, seen.height] as const
    const columns = lanes(across, [reach.x, reach.width], tileWidth, size.width)
    const rows = lanes(down, [reach.y, reach.height], tileHeight, size.height)
    if (order?.startsWith('left')) columns.reverse()
    if (order?.endsWith('up')) rows.reverse()
    const marks: Mark[] = []
    for (const y of rows) {
      for (const x of columns) {
        const tile = tiles[y * size.width + x]
        const tileset = tilesetOf(artwork.tilesets, tile)
        if (!tileset) continue
        const box = cellBox(artwork, tileset, { x, y }, offset)
        const extent = extentIn(tileset, tile, box)
        if (!overlap(extent, seen)) continue
        const paint: Mark['paint'] = (surface, time) =>
          paintTile(surface, kit, { tile, box, tint }, time)
        marks.push({ extent, depth, opacity, animation: animations.get(tile & TILE_ID), paint })
      }
    }
    return marks
  }
}

export function stampMarker(kit: Kit, size: Size, layer: StampLayer): Marker {
  const marks = layer.stamps.map((stamp): Mark => {
    const look = lookOf(kit, size, layer, stamp)
    const foot = Math.round((look.extent.y + look.extent.height) / kit.artwork.tileHeight)
    const plane = stamp.above ? SKY : GROUND
    const depth = stamp.above === undefined ? foot : plane
    return { ...look, depth, opacity: layer.opacity * (stamp.opacity ?? 1) }
  })
  return (seen) => marks.filter(({ extent }) => overlap(extent, seen))
}

function lookOf(
  kit: Kit,
  size: Size,
  { tint, repeatX, repeatY }: StampLayer,
  box: Stamp,
): Omit<Mark, 'depth' | 'opacity'> {
  const { artwork, animations } = kit
  const { tile = 0, lettering } = box
  if (repeatX || repeatY) {
    const extent = {
      x: repeatX ? 0 : box.x,
      y: repeatY ? 0 : box.y,
      width: repeatX ? size.width * artwork.tileWidth : box.width,
      height: repeatY ? size.height * artwork.tileHeight : box.height,
    }
    return { extent, paint: (surface) => paintRepeated(surface, kit, { tile, box, tint }, extent) }
  }
  const tileset = tilesetOf(artwork.tilesets, tile)
  if (tileset) {
    return {
      extent: extentIn(tileset, tile, box),
      animation: animations.get(tile & TILE_ID),
      paint: (surface, time) => paintTile(surface, kit, { tile, box, tint }, time),
    }
  }
  const matrix = boxMatrix(box)
  return {
    extent: extentOf(cornersOf(box.width, box.height).map((corner) => mapped(matrix, corner))),
    paint: (surface) => {
      surface.transform(...matrix)
      if (lettering) paintLettering(surface, lettering, box)
    },
  }
}
