import type { Rect } from '../area/area.ts'
import type { TileLayer, Tileset } from '../area/artwork.ts'
import { packLayer, TILE_ID, unpackLayer } from '../area/layers.ts'
import { tilesetOf } from '../area/placement.ts'
import { MAX_PIXELS } from '../area/schema.ts'
import { quoted } from '../reading/printable.ts'
import { tileBlocker } from './blocking.ts'
import { eachTile } from './bounds.ts'
import type { FlatLayer } from './flatten-layers.ts'
import type { TiledMap } from './format.ts'
import type { Pictures } from './pictures.ts'
import type { Source } from './source.ts'
import type { TileTerrain } from './tile-terrain.ts'
import type { LoadedTileset } from './tilesets.ts'
import type { Walls } from './walls.ts'

/** What all of a map's layers are painted with and onto. */
export interface Canvas {
  readonly map: TiledMap
  readonly bounds: Rect
  readonly tilesets: readonly LoadedTileset[]
  readonly pictures: Pictures
  readonly walls: Walls
  readonly terrain: TileTerrain
  /** The layers that lie over the start's. */
  readonly overStart: ReadonlySet<FlatLayer>
}

/** Whether a layer that fills so many cells is drawn over the figures. */
export function liesAbove({ bounds, overStart }: Canvas, flat: FlatLayer, cells: number): boolean {
  // A layer that fills most of the map is ground, in whatever order the layers were made.
  return flat.above ?? (overStart.has(flat) && cells <= (bounds.width * bounds.height) / 2)
}

/** Packs a tile layer at the area's size, and adds its blocking cells to the walls. */
export function paintLayer(source: Source, canvas: Canvas, flat: FlatLayer): TileLayer {
  const { map, bounds, pictures } = canvas
  const { layer, visible, opacity, tint, offset } = flat
  const name = quoted(layer.name)
  if (Math.max(Math.abs(offset.x), Math.abs(offset.y)) > MAX_PIXELS) {
    throw source.refusal(`the layer ${name} is offset too far. Move it back.`, layer)
  }
  const block = tileBlocker(source, canvas, flat)
  const paint = canvas.terrain.painterOf(flat)
  const cells = new Uint32Array(bounds.width * bounds.height)
  let tiles = 0
  let overhangs = false
  eachTile(source, map, layer, (x, y, tile) => {
    const column = x - bounds.x
    const row = y - bounds.y
    if (column < 0 || row < 0 || column >= bounds.width || row >= bounds.height) {
      overhangs = true
      return
    }
    if (cells[row * bounds.width + column] === 0) tiles++
    cells[row * bounds.width + column] = tile
    pictures.use(tile)
    block(x, y, tile)
    paint(column, row, tile)
  })
  if (overhangs) source.notice(`Tiles of the layer ${name} lie outside the map and are ignored.`)
  const above = liesAbove(canvas, flat, tiles)
  return {
    name: layer.name,
    tiles,
    visible,
    opacity,
    ...(tint && { tint }),
    offset,
    ...(above && { above }),
    data: packLayer(cells),
  }
}

export function noticeUnknownTiles(
  source: Source,
  layer: TileLayer,
  tilesets: readonly Tileset[],
): void {
  const unknown = unpackLayer(layer).find((tile) => tile !== 0 && !tilesetOf(tilesets, tile))
  if (unknown === undefined) return
  const name = quoted(layer.name)
  source.notice(`The layer ${name} uses tiles that no tileset has, such as ${unknown & TILE_ID}.`)
}
