import type { Cell, Rect } from '../area/area.ts'
import type { Box, Tileset } from '../area/artwork.ts'
import { LIMITS } from '../area/limits.ts'
import { cellBox, extentOf, tileMatrix } from '../area/placement.ts'
import { coverOf } from './cover.ts'
import type { FlatLayer } from './flatten-layers.ts'
import type { TiledTile } from './format.ts'
import { inCells, type MapObject } from './objects.ts'
import type { Canvas } from './paint-layers.ts'
import { moved, type Shape, shapeOf } from './shapes.ts'
import type { Source } from './source.ts'
import { blocks, collides } from './spellings.ts'
import { type FoundTile, findTile } from './tilesets.ts'

const REMEMBERED_TILES = 65_536
/** As far as a tile's shapes can reach from its cell and still be on the map. */
const REACH = { x: -LIMITS.side, y: -LIMITS.side, width: 2 * LIMITS.side, height: 2 * LIMITS.side }
/** In pixels. */
const HAIR = 0.01

/** Adds an object to the walls if it blocks, and says whether it does. */
export function blockObject(
  source: Source,
  canvas: Canvas,
  object: MapObject,
  isSite: boolean,
): boolean {
  const { walls, map, bounds } = canvas
  const { properties, flat, tile } = object
  // An encounter has to be reached, and its other properties are its own business.
  const said = isSite
    ? (collides(properties) ?? flat.collides ?? false)
    : (blocks(source, properties, { class: object.class, name: object.name }) ??
      (flat.collides || (blocks(source, tile?.tileset?.properties) ?? flat.collides)))
  if (said === false) return false
  const own = tile ? tileShapes(canvas, tile.tile, tile.picture, tile.id, object.box) : []
  const shapes = own.length === 0 && said ? [object.shape] : own
  for (const shape of shapes) {
    for (const cells of coverOf(inCells(map, shape), bounds, walls.spend)) walls.block(cells)
  }
  return shapes.length > 0
}

/** Makes the function that adds each tile of a layer to the walls, if it blocks. */
export function tileBlocker(
  source: Source,
  canvas: Canvas,
  flat: FlatLayer,
): (x: number, y: number, tile: number) => void {
  const { walls } = canvas
  const covers = new Map<number, Rect[]>()
  return (x, y, tile) => {
    let cover = covers.get(tile)
    if (!cover) {
      cover = tileCover(source, canvas, flat, tile)
      if (covers.size < REMEMBERED_TILES) covers.set(tile, cover)
    }
    if (cover.length > 1) walls.spend(cover.length - 1)
    for (const { x: across, y: down, width, height } of cover) {
      walls.block({ x: x + across, y: y + down, width, height })
    }
  }
}

/** The cells that a tile blocks from the cell at 0, 0. */
function tileCover(source: Source, canvas: Canvas, flat: FlatLayer, id: number): Rect[] {
  const { map, tilesets, pictures, walls } = canvas
  const { offset } = flat
  const found = findTile(tilesets, id)
  const said = flat.collides || (tileBlocks(source, found) ?? flat.collides)
  if (said === false) return []
  if (found.tile?.objectgroup.objects.length) {
    const picture = pictures.at(id)
    const grid = { tileWidth: map.tilewidth, tileHeight: map.tileheight }
    const box = cellBox(grid, picture, { x: 0, y: 0 }, offset)
    const shapes = tileShapes(canvas, found.tile, picture, id, box)
    const cover = shapes.flatMap((shape) => coverOf(inCells(map, shape), REACH, walls.spend))
    if (cover.length > 0) return distinct(cover)
  }
  // A shifted tile blocks the cell where most of it is drawn.
  const shift = {
    x: Math.round(offset.x / map.tilewidth),
    y: Math.round(offset.y / map.tileheight),
  }
  return said ? [{ ...shift, width: 1, height: 1 }] : []
}

function tileBlocks(source: Source, { tile, tileset }: FoundTile): boolean | undefined {
  const own = tile && blocks(source, tile.properties, { class: tile.class || tile.type })
  return own ?? (tileset && blocks(source, tileset.properties))
}

function distinct(cover: readonly Rect[]): Rect[] {
  return [...new Map(cover.map((rect) => [JSON.stringify(rect), rect])).values()]
}

/** The collision shapes of a tile that is drawn in a box. */
function tileShapes(
  { walls }: Canvas,
  tile: TiledTile | undefined,
  picture: Tileset,
  id: number,
  box: Box,
): Shape[] {
  const matrix = tileMatrix(picture, id, box)
  // What is drawn along the tile's very edge belongs to it, and not to its neighbour.
  const within = ({ x, y }: Cell): Cell => ({
    x: offEdges(x, picture.tileWidth),
    y: offEdges(y, picture.tileHeight),
  })
  return (tile?.objectgroup.objects ?? []).flatMap((object) => {
    const { points, isLine } = shapeOf(object)
    walls.spend(points.length)
    if (collides(object.properties) === false) return []
    const { width, height } = extentOf(points)
    const isThin = isLine || width === 0 || height === 0
    return moved({ points: isThin ? points.map(within) : points, isLine }, matrix)
  })
}

function offEdges(at: number, length: number): number {
  if (at === 0) return HAIR
  return at === length ? length - HAIR : at
}
