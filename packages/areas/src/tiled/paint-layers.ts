import type { Rect, TileLayer, Tileset } from '../area.ts'
import { packLayer, TILE_ID, unpackLayer } from '../layers.ts'
import { quoted } from '../printable.ts'
import { MAX_PIXELS } from '../schema.ts'
import { eachTile } from './bounds.ts'
import type { FlatLayer } from './flatten-layers.ts'
import type { TiledMap } from './format.ts'
import { collides } from './properties.ts'
import type { Source } from './source.ts'
import { findTile, type LoadedTileset } from './tilesets.ts'
import type { Walls } from './walls.ts'

/** What all of a map's layers are painted with and onto. */
export interface Canvas {
  readonly map: TiledMap
  readonly bounds: Rect
  readonly tilesets: readonly LoadedTileset[]
  readonly walls: Walls
  highestId: number
}

/** Packs a tile layer at the area's size, and adds its blocking cells to the walls. */
export function paintLayer(
  source: Source,
  canvas: Canvas,
  flat: FlatLayer,
  overStart: boolean,
): TileLayer {
  const { map, bounds, walls } = canvas
  const { layer, visible, opacity, offset } = flat
  const name = quoted(layer.name)
  if (Math.max(Math.abs(offset.x), Math.abs(offset.y)) > MAX_PIXELS) {
    throw source.refusal(`the layer ${name} is offset too far. Move it back.`, layer)
  }
  // A shifted tile blocks the cell where most of it is drawn.
  const shiftX = Math.round(offset.x / map.tilewidth)
  const shiftY = Math.round(offset.y / map.tileheight)
  const blocks = remembering((id) => tileCollides(canvas.tilesets, id))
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
    canvas.highestId = Math.max(canvas.highestId, tile & TILE_ID)
    if (flat.collides || blocks(tile)) {
      walls.block({ x: x + shiftX, y: y + shiftY, width: 1, height: 1 })
    }
  })
  if (overhangs) source.notice(`Tiles of the layer ${name} lie outside the map and are ignored.`)
  // A layer that fills most of the map is ground, in whatever order the layers were made.
  const above = flat.above ?? (overStart && tiles <= cells.length / 2)
  return {
    name: layer.name,
    tiles,
    visible,
    opacity,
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
  const isUnknown = remembering(
    (id) =>
      id !== 0 && !tilesets.some(({ firstId, count }) => id >= firstId && id < firstId + count),
  )
  const unknown = unpackLayer(layer).find((tile) => isUnknown(tile & TILE_ID))
  if (unknown === undefined) return
  const name = quoted(layer.name)
  source.notice(`The layer ${name} uses tiles that no tileset has, such as ${unknown & TILE_ID}.`)
}

function tileCollides(tilesets: readonly LoadedTileset[], id: number): boolean {
  const { tileset, tile } = findTile(tilesets, id)
  return collides(tile?.properties ?? {}) ?? collides(tileset?.properties ?? {}) ?? false
}

const REMEMBERED_IDS = 65_536

/** A layer asks about the same few tiles over and over. */
function remembering(ask: (id: number) => boolean): (id: number) => boolean {
  const answers = new Map<number, boolean>()
  return (id) => {
    let answer = answers.get(id)
    if (answer === undefined) {
      answer = ask(id)
      if (answers.size < REMEMBERED_IDS) answers.set(id, answer)
    }
    return answer
  }
}
