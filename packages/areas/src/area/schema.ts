import * as v from 'valibot'
import { TERRAIN } from '../terrain/terrain.ts'
import type { Area, Cell, JsonObject } from './area.ts'
import type { TileLayer } from './artwork.ts'
import { TILE_ID, unpackLayer } from './layers.ts'
import { LIMITS } from './limits.ts'

/** The largest size or offset, in pixels, that an area's artwork may state. */
export const MAX_PIXELS = 2 ** 24

function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

const side = whole(1, LIMITS.side)
const cell = { x: whole(0, LIMITS.side - 1), y: whole(0, LIMITS.side - 1) }
const pixels = v.pipe(v.number(), v.minValue(-MAX_PIXELS), v.maxValue(MAX_PIXELS))
const offset = v.object({ x: pixels, y: pixels })
const tileSize = { tileWidth: whole(1, MAX_PIXELS), tileHeight: whole(1, MAX_PIXELS) }
const flag = v.optional(v.boolean())
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1))
const color = v.pipe(v.string(), v.regex(/^#[\da-f]{8}$/i, 'A colour is #rrggbbaa'))
const tileId = whole(1, TILE_ID)
const rows = v.array(v.string())
const properties = v.custom<JsonObject>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value) && isJson(value),
  `Properties must be plain data, nested at most ${LIMITS.nesting} deep`,
)

const tileset = v.object({
  firstId: tileId,
  count: whole(0, TILE_ID),
  columns: whole(1, TILE_ID),
  ...tileSize,
  margin: whole(0, MAX_PIXELS),
  spacing: whole(0, MAX_PIXELS),
  offset,
  image: v.optional(
    v.pipe(
      v.string(),
      v.regex(
        /^data:image\/(png|jpeg|gif|webp|bmp);base64,[A-Za-z0-9+/]*={0,2}$/,
        'An image must be a data: URL of a PNG, JPEG, GIF, WebP or BMP picture',
      ),
    ),
  ),
  transparent: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'A colour is #rrggbb'))),
  imageOf: v.optional(tileId),
  crop: v.optional(offset),
  fitsCell: flag,
  keepsShape: flag,
})

const layer = v.object({
  name: v.string(),
  tiles: whole(0, LIMITS.side ** 2),
  visible: v.boolean(),
  opacity: share,
  tint: v.optional(color),
  offset,
  above: flag,
  data: v.string(),
})

const stamp = v.object({
  ...offset.entries,
  width: pixels,
  height: pixels,
  rotation: v.optional(pixels),
  tile: v.optional(whole(0, 2 ** 32 - 1)),
  lettering: v.optional(
    v.object({
      text: v.string(),
      font: v.string(),
      size: whole(0, MAX_PIXELS),
      color,
      styles: v.array(v.picklist(['bold', 'italic', 'underline', 'strikeout', 'wrap'])),
      align: v.object({ x: share, y: share }),
    }),
  ),
  opacity: v.optional(share),
  above: flag,
})

const stampLayer = v.object({
  level: whole(0, LIMITS.layers),
  opacity: share,
  tint: v.optional(color),
  stamps: v.array(stamp),
  repeatX: flag,
  repeatY: flag,
})

const animation = v.object({
  id: tileId,
  frames: v.pipe(v.array(v.object({ id: tileId, ms: whole(0, 2 ** 32 - 1) })), v.minLength(1)),
})

const fields: v.GenericSchema<unknown, Area> = v.object({
  id: v.string(),
  name: v.string(),
  width: side,
  height: side,
  start: v.object(cell),
  style: v.picklist(['plots', 'tiles']),
  theme: v.string(),
  terrain: v.optional(rows),
  terrains: v.optional(v.record(v.string(), v.string())),
  roomy: v.optional(v.boolean()),
  anchors: v.optional(v.record(v.string(), v.object(cell))),
  grid: v.optional(v.object({ rows, legend: v.record(v.string(), v.string()) })),
  objects: v.array(
    v.object({
      type: v.string(),
      id: v.optional(v.string()),
      ...cell,
      properties: v.optional(properties),
    }),
  ),
  decor: v.optional(v.array(v.object({ sprite: v.string(), ...cell, width: side, height: side }))),
  artwork: v.optional(
    v.object({
      ...tileSize,
      tilesets: v.array(tileset),
      layers: v.pipe(v.array(layer), v.maxLength(LIMITS.layers)),
      stampLayers: v.optional(v.pipe(v.array(stampLayer), v.maxLength(LIMITS.layers))),
      animations: v.optional(v.array(animation)),
      order: v.optional(v.picklist(['right-up', 'left-down', 'left-up'])),
      background: v.optional(color),
    }),
  ),
  properties: v.optional(properties),
})

/** Checks an area from an untrusted place, such as a save, so that nothing later trips on it. */
export const areaSchema: v.GenericSchema<unknown, Area> = v.pipe(
  fields,
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues ? faultOf(dataset.value) : undefined
    if (message) addIssue({ message })
  }),
)

function faultOf(area: Area): string | undefined {
  const { width, height, terrain, grid, decor = [], artwork } = area
  const inside = ({ x, y }: Cell): boolean => x < width && y < height
  const fits = (lines?: readonly string[]): boolean =>
    !lines || (lines.length === height && lines.every((line) => line.length === width))
  if (!fits(terrain) || !fits(grid?.rows)) return "The area's rows do not match its size"
  if (
    terrain?.some((row) => [...row].some((symbol) => !TERRAIN[symbol] && !area.terrains?.[symbol]))
  ) {
    return 'The area has an unknown terrain symbol'
  }
  if (!inside(area.start)) return 'The start lies outside the area'
  if (!Object.values(area.anchors ?? {}).every(inside)) return 'An anchor lies outside the area'
  if (!area.objects.every(inside)) return 'An object lies outside the area'
  if (!decor.every(inside)) return 'A piece of scenery lies outside the area'
  if (artwork?.layers.some((tiles) => cellCount(tiles) !== width * height)) {
    return "A layer's tiles are damaged or do not match the area's size"
  }
  return undefined
}

function cellCount(tiles: TileLayer): number | undefined {
  try {
    return unpackLayer(tiles).length
  } catch {
    return undefined
  }
}

function isJson(value: unknown, depth = 1): boolean {
  if (typeof value === 'number') return Number.isFinite(value)
  if (value === null || value === undefined) return true
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean'
  return depth <= LIMITS.nesting && Object.values(value).every((item) => isJson(item, depth + 1))
}
