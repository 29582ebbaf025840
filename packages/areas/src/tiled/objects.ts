import type { Cell, JsonObject, Rect } from '../area.ts'
import { quotedPath } from '../printable.ts'
import { openDocument, TEMPLATE } from './documents.ts'
import type { FlatLayer } from './flatten-layers.ts'
import type { TiledMap, TiledObject, TiledTileset } from './format.ts'
import { collides } from './properties.ts'
import { absence, type Part, resolvePath, type Source } from './source.ts'
import { findTile, type LoadedTileset, type TilesetLoader } from './tilesets.ts'

/** An object with its template and tile applied, at the map's cell that holds its centre. */
export interface MapObject extends Cell, Part {
  readonly class: string
  readonly layer: string
  /** Its layer's place among the map's, from the bottom. */
  readonly level: number
  readonly properties: JsonObject
  readonly collides: boolean
  /** The cells whose centres it covers; at least its own. */
  readonly footprint: Rect
}

interface Template {
  readonly object: TiledObject
  readonly tilesets: readonly LoadedTileset[]
}

export function objectsOf(
  source: Source,
  map: TiledMap,
  layers: readonly FlatLayer[],
  tilesets: readonly LoadedTileset[],
  loadTileset: TilesetLoader,
): MapObject[] {
  const templates = new Map<string, Template | undefined>()
  const templateOf = ({ template: reference }: TiledObject): Template | undefined => {
    if (!reference) return undefined
    const key = resolvePath('', reference) ?? reference
    if (!templates.has(key)) templates.set(key, loadTemplate(source, reference, loadTileset))
    return templates.get(key)
  }

  return layers.flatMap((flat, level) =>
    flat.layer.objects.map((own): MapObject => {
      const template = templateOf(own)
      const object = { ...template?.object, ...withoutBlanks(own) }
      const numbering = own.gid ? tilesets : (template?.tilesets ?? [])
      const { tileset, tile } = findTile(numbering, object.gid ?? 0)
      const properties = { ...tile?.properties, ...template?.object.properties, ...own.properties }
      const outline = object.polygon ?? object.polyline ?? []
      source.spend('objects', JSON.stringify([properties, outline]).length)
      const size = {
        width:
          object.width || (object.gid && (tile?.imagewidth ?? tileset?.tilewidth ?? map.tilewidth)),
        height:
          object.height ||
          (object.gid && (tile?.imageheight ?? tileset?.tileheight ?? map.tileheight)),
      }
      const classes = [own, template?.object, tile].map((part) => part?.class || part?.type)
      const corners = outline.length > 0 ? outline : cornersOf({ ...object, ...size }, tileset)
      return {
        ...cellsOf(map, placed(corners, object, flat.offset)),
        class: classes.find(Boolean)?.trim() ?? '',
        layer: flat.layer.name,
        level,
        position: own.position,
        properties,
        collides: collides(properties) ?? flat.collides,
      }
    }),
  )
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
    return { object, tilesets: tileset ? [load(path, tileset)] : [] }
  }
  const name = `The template ${quotedPath(reference)}`
  source.notice(`${name} ${absence(path)}, so its objects have only their own class and size.`)
  return undefined
}

function withoutBlanks(object: TiledObject): TiledObject {
  const entries = Object.entries(object).filter(([, value]) => value !== undefined)
  return Object.fromEntries(entries) as TiledObject
}

/** A shape hangs from its top left corner, but a tile stands on its bottom left by default. */
function cornersOf({ gid, width = 0, height = 0 }: TiledObject, tileset?: TiledTileset): Cell[] {
  let anchor = gid ? (tileset?.objectalignment ?? 'unspecified') : 'topleft'
  if (anchor === 'unspecified') anchor = 'bottomleft'
  const share = (near: string, far: string): number => {
    if (anchor.includes(near)) return 0
    return anchor.includes(far) ? 1 : 0.5
  }
  const left = -width * share('left', 'right')
  const top = -height * share('top', 'bottom')
  return [left, left + width].flatMap((x) => [top, top + height].map((y) => ({ x, y })))
}

function placed(corners: readonly Cell[], object: TiledObject, offset: Cell): Cell[] {
  const angle = ((object.rotation ?? 0) * Math.PI) / 180
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  // Rounding keeps a quarter turn from landing a hair short of a cell's edge.
  const round = (pixels: number): number => Math.round(pixels * 1000) / 1000
  return corners.map(({ x, y }) => ({
    x: round((object.x ?? 0) + offset.x + x * cos - y * sin),
    y: round((object.y ?? 0) + offset.y + x * sin + y * cos),
  }))
}

function cellsOf(map: TiledMap, corners: readonly Cell[]): Cell & { footprint: Rect } {
  const across = spanOf(corners.map(({ x }) => x / map.tilewidth))
  const down = spanOf(corners.map(({ y }) => y / map.tileheight))
  return {
    x: across.centre,
    y: down.centre,
    footprint: { x: across.first, y: down.first, width: across.length, height: down.length },
  }
}

function spanOf(values: readonly number[]): { centre: number; first: number; length: number } {
  const low = values.reduce((a, b) => Math.min(a, b))
  const high = values.reduce((a, b) => Math.max(a, b))
  const centre = Math.floor((low + high) / 2)
  const length = Math.round(high) - Math.round(low)
  return length > 0
    ? { centre, first: Math.round(low), length }
    : { centre, first: centre, length: 1 }
}
