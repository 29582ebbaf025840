import type { Cell, Rect } from '../area/area.ts'
import { TILE_ID } from '../area/layers.ts'
import { LIMITS } from '../area/limits.ts'
import { quoted } from '../reading/printable.ts'
import type { TiledChunk, TiledLayer, TiledMap } from './format.ts'
import type { Part, Source } from './source.ts'
import { decodeChunk } from './tile-data.ts'

/** Chunks overhang what is painted, so a layer may hold somewhat more cells than an area. */
const MAX_LAYER_CELLS = 2 * LIMITS.side ** 2

/** The map's cells: for an infinite map, the rectangle around its tiles and `sites`. */
export function boundsOf(
  source: Source,
  map: TiledMap,
  layers: readonly TiledLayer[],
  sites: readonly Cell[],
): Rect {
  if (!map.infinite) return { x: 0, y: 0, width: map.width, height: map.height }
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  const include = (x: number, y: number): void => {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  for (const layer of layers) eachTile(source, map, layer, include)
  for (const { x, y } of sites) include(x, y)
  if (left > right) throw source.refusal('this infinite map is empty. Paint some tiles.', map)
  const bounds = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
  checkSize(source, bounds, map)
  return bounds
}

export function checkSize(source: Source, size: Omit<Rect, 'x' | 'y'>, part: Part): void {
  const { width, height } = size
  const start = `the map spans ${width} x ${height} cells`
  if (width === 0 || height === 0) throw source.refusal(`${start}. Make it larger.`, part)
  if (width <= LIMITS.side && height <= LIMITS.side) return
  const limit = `${LIMITS.side} x ${LIMITS.side}`
  throw source.refusal(`${start}, past the limit of ${limit}. Make it smaller.`, part)
}

/** Visits a layer's non-empty cells, holding only one chunk in memory at a time. */
export function eachTile(
  source: Source,
  map: TiledMap,
  layer: TiledLayer,
  visit: (x: number, y: number, tile: number) => void,
): void {
  for (const chunk of chunksOf(source, map, layer)) {
    const tiles = decodeChunk(source, layer, chunk)
    for (let at = 0; at < tiles.length; at++) {
      if ((tiles[at] & TILE_ID) === 0) continue
      visit(chunk.x + (at % chunk.width), chunk.y + Math.floor(at / chunk.width), tiles[at])
    }
  }
}

function chunksOf(source: Source, map: TiledMap, layer: TiledLayer): TiledChunk[] {
  const { data, width = map.width, height = map.height } = layer
  const name = `the layer ${quoted(layer.name)}`
  const whole = { x: Math.round(layer.x), y: Math.round(layer.y), width, height }
  const chunks = layer.chunks.length > 0 || data === undefined ? layer.chunks : [{ ...whole, data }]
  if (chunks.length === 0 && !map.infinite) {
    throw source.refusal(`${name} has no data. Save it again from Tiled.`, layer)
  }
  if (chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0) > MAX_LAYER_CELLS) {
    const limit = `${LIMITS.side} x ${LIMITS.side}`
    throw source.refusal(`${name} passes the limit of ${limit} cells. Make it smaller.`, layer)
  }
  return chunks
}
