import type { Cell, JsonObject } from '../area/area.ts'
import type { Box, Tileset } from '../area/artwork.ts'
import { TILE_ID } from '../area/layers.ts'
import { boxMatrix, cornersOf, extentOf, mapped, tileMatrix } from '../area/placement.ts'
import { quotedPath } from '../reading/printable.ts'
import { spanOf } from './cover.ts'
import { openDocument, TEMPLATE } from './documents.ts'
import type { FlatLayer } from './flatten-layers.ts'
import type { TiledMap, TiledObject } from './format.ts'
import type { Pictures } from './pictures.ts'
import { moved, type Shape, shapeOf } from './shapes.ts'
import { absence, resolvePath, type Source } from './source.ts'
import { type FoundTile, findTile, type LoadedTileset, type TilesetLoader } from './tilesets.ts'

interface ObjectTile extends FoundTile {
  /** As the area numbers it, with its flip bits. */
  readonly id: number
  readonly picture: Tileset
}

/** An object with its template and tile applied. Pixels and cells are the map's. */
export interface MapObject {
  readonly fields: TiledObject
  readonly flat: FlatLayer
  readonly class: string
  readonly name: string
  readonly properties: JsonObject
  readonly tile?: ObjectTile
  readonly box: Box
  /** For a tile object, the outline of its picture. */
  readonly shape: Shape
  /** The cell that holds its centre. */
  readonly cell: Cell
  /** It spans several cells. */
  readonly isLarge: boolean
}

/** Where a map's objects get their tiles from. */
interface Stock {
  readonly map: TiledMap
  readonly tilesets: readonly LoadedTileset[]
  readonly pictures: Pictures
  readonly loadTileset: TilesetLoader
}

interface Template {
  readonly object: TiledObject
  readonly tileset?: LoadedTileset
}

export function objectsOf(source: Source, stock: Stock, layers: readonly FlatLayer[]): MapObject[] {
  const templates = new Map<string, Template | undefined>()
  const templateOf = ({ template: reference }: TiledObject): Template | undefined => {
    if (!reference) return undefined
    const key = resolvePath('', reference) ?? reference
    if (!templates.has(key)) templates.set(key, loadTemplate(source, reference, stock.loadTileset))
    return templates.get(key)
  }

  return layers.flatMap((flat) =>
    flat.layer.objects.map((own): MapObject => {
      const template = templateOf(own)
      const fields = { ...template?.object, ...withoutBlanks(own), position: own.position }
      const tile = tileOf(stock, fields.gid ?? 0, own.gid ? undefined : template?.tileset)
      const parts = [own, template?.object, tile?.tile]
      const properties = { ...parts[2]?.properties, ...parts[1]?.properties, ...own.properties }
      const box = boxOf(fields, flat.offset, tile)
      const shape = tile ? outlineOf(tile, box) : shapeOf({ ...fields, x: box.x, y: box.y })
      const size = JSON.stringify([properties, fields.text]).length + shape.points.length * 4
      source.spend('objects', size)
      const extent = extentOf(inCells(stock.map, shape).points)
      const span = spanOf(extent)
      const classes = parts.map((part) => part?.class || part?.type)
      return {
        fields,
        flat,
        class: classes.find(Boolean)?.trim() ?? '',
        name: fields.name ?? '',
        properties,
        tile,
        box,
        shape,
        cell: {
          x: Math.floor(extent.x + extent.width / 2),
          y: Math.floor(extent.y + extent.height / 2),
        },
        isLarge: span.width * span.height > 1,
      }
    }),
  )
}

/** A shape in the map's pixels, measured in its cells. */
export function inCells(map: TiledMap, { points, isLine }: Shape): Shape {
  // Rounding keeps what was scaled or turned from landing a hair short of a cell's edge.
  const round = (pixels: number): number => Math.round(pixels * 1000) / 1000
  const scaled = ({ x, y }: Cell): Cell => ({
    x: round(x) / map.tilewidth,
    y: round(y) / map.tileheight,
  })
  return { points: points.map(scaled), isLine }
}

/** A template numbers the tiles of its own tileset afresh. */
function tileOf(stock: Stock, gid: number, own?: LoadedTileset): ObjectTile | undefined {
  if ((gid & TILE_ID) === 0) return undefined
  const id = own ? stock.pictures.renumber(gid, own) : gid
  if (!own) stock.pictures.use(id)
  return { ...findTile(own ? [own] : stock.tilesets, gid), id, picture: stock.pictures.at(id) }
}

/** A shape hangs from its top left corner, but a tile stands on its bottom left by default. */
function boxOf(fields: TiledObject, offset: Cell, tile?: ObjectTile): Box {
  const { x = 0, y = 0, rotation } = fields
  const width = fields.width || (tile?.picture.tileWidth ?? 0)
  const height = fields.height || (tile?.picture.tileHeight ?? 0)
  let anchor = tile ? (tile.tileset?.objectalignment ?? 'unspecified') : 'topleft'
  if (anchor === 'unspecified') anchor = 'bottomleft'
  const share = (near: string, far: string): number => {
    if (anchor.includes(near)) return 0
    return anchor.includes(far) ? 1 : 0.5
  }
  const corner = mapped(boxMatrix({ x: x + offset.x, y: y + offset.y, rotation }), {
    x: -width * share('left', 'right'),
    y: -height * share('top', 'bottom'),
  })
  return { ...corner, width, height, ...(rotation ? { rotation } : {}) }
}

function outlineOf({ picture, id }: ObjectTile, box: Box): Shape {
  const points = cornersOf(picture.tileWidth, picture.tileHeight)
  return moved({ points, isLine: false }, tileMatrix(picture, id, box))
}

function loadTemplate(
  source: Source,
  reference: string,
  load: TilesetLoader,
): Template | undefined {
  const path = resolvePath('', reference)
  const template = path && openDocument(source, path, TEMPLATE)
  if (path && template) {
    const { object, tileset } = template
    return { object, tileset: tileset && load(path, tileset) }
  }
  const name = `The template ${quotedPath(reference)}`
  source.notice(`${name} ${absence(path)}, so its objects have only their own class and size.`)
  return undefined
}

function withoutBlanks(object: TiledObject): TiledObject {
  const entries = Object.entries(object).filter(([, value]) => value !== undefined)
  return Object.fromEntries(entries) as TiledObject
}
