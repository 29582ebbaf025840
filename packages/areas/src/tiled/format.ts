import * as v from 'valibot'
import { TILE_ID } from '../area/layers.ts'
import { MAX_PIXELS } from '../area/schema.ts'
import { propertiesSchema as properties } from './properties.ts'

// The parts of Tiled's JSON format that the game reads. XML spells numbers and flags as text.

function isNumeral(value: unknown): boolean {
  return typeof value === 'string' && value.trim() !== '' && !Number.isNaN(Number(value))
}

function number(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (isNumeral(value) ? Number(value) : value)),
    v.number('this should be a number.'),
    v.minValue(min, `this should be at least ${min}.`),
    v.maxValue(max, `this should be at most ${max}.`),
  )
}

function whole(min: number, max = 2 ** 32 - 1): v.GenericSchema<unknown, number> {
  return v.pipe(number(min, max), v.integer('this should be a whole number.'))
}

const flag = v.pipe(
  v.picklist([0, 1, '0', '1', 'true', 'false'], 'this should be true or false.'),
  v.transform((value) => value === 1 || value === '1' || value === 'true'),
)
const boolean = v.union([v.boolean(), flag], 'this should be true or false.')
const text = v.string('this should be text.')
const pixels = number(-MAX_PIXELS, MAX_PIXELS)
const size = whole(0, MAX_PIXELS)
const point = v.object({ x: v.optional(pixels, 0), y: v.optional(pixels, 0) })
const position = v.fallback(
  v.optional(v.object({ line: v.number(), column: v.number() })),
  undefined,
)
// Tiled 1.9 wrote `class` where earlier and later versions write `type`.
const classed = { class: v.optional(text), type: v.optional(text) }
const pictured = {
  image: v.optional(text),
  imagewidth: v.optional(size),
  imageheight: v.optional(size),
  transparentcolor: v.optional(text),
}

const lettering = v.object({
  text: v.optional(text, ''),
  fontfamily: v.optional(text, 'sans-serif'),
  pixelsize: v.optional(size, 16),
  color: v.optional(text),
  bold: v.optional(boolean),
  italic: v.optional(boolean),
  underline: v.optional(boolean),
  strikeout: v.optional(boolean),
  wrap: v.optional(boolean),
  halign: v.optional(text, 'left'),
  valign: v.optional(text, 'top'),
})

// No defaults here: what an object leaves out comes from its template.
const object = v.object({
  position,
  id: v.fallback(v.optional(whole(0)), undefined),
  name: v.optional(text),
  ...classed,
  template: v.optional(text),
  gid: v.optional(whole(0)),
  x: v.optional(pixels),
  y: v.optional(pixels),
  width: v.optional(pixels),
  height: v.optional(pixels),
  rotation: v.optional(pixels),
  visible: v.optional(boolean),
  opacity: v.optional(number(0, 1)),
  point: v.optional(boolean),
  ellipse: v.optional(boolean),
  capsule: v.optional(boolean),
  text: v.optional(lettering),
  polygon: v.optional(v.array(point)),
  polyline: v.optional(v.array(point)),
  properties,
})

const tile = v.object({
  id: whole(0, TILE_ID),
  ...classed,
  ...pictured,
  x: v.optional(size, 0),
  y: v.optional(size, 0),
  width: v.optional(size),
  height: v.optional(size),
  animation: v.nullish(v.array(v.object({ tileid: whole(0, TILE_ID), duration: whole(0) })), []),
  objectgroup: v.nullish(v.object({ objects: v.optional(v.array(object), []) }), {}),
  properties,
})

/** Before Tiled 1.2, JSON kept tiles and their properties in two objects, keyed by id. */
function withTileList(tileset: unknown): unknown {
  if (typeof tileset !== 'object' || tileset === null) return tileset
  const { tiles, tileproperties } = tileset as Record<string, Record<string, object> | undefined>
  if (Array.isArray(tiles) || typeof (tiles ?? tileproperties) !== 'object') return tileset
  const ids = Object.keys({ ...tiles, ...tileproperties })
  const list = ids.map((id) => ({ ...tiles?.[id], id, properties: tileproperties?.[id] }))
  return { ...tileset, tiles: list }
}

export const tilesetSchema = v.pipe(
  v.unknown(),
  v.transform(withTileList),
  v.object({
    firstgid: v.optional(whole(1, TILE_ID), 1),
    source: v.optional(text),
    name: v.optional(text, ''),
    tilewidth: v.optional(size),
    tileheight: v.optional(size),
    tilecount: v.optional(whole(0, TILE_ID)),
    columns: v.optional(whole(0, TILE_ID)),
    margin: v.optional(size, 0),
    spacing: v.optional(size, 0),
    tileoffset: v.optional(point, {}),
    objectalignment: v.optional(text),
    tilerendersize: v.optional(text),
    fillmode: v.optional(text),
    ...pictured,
    tiles: v.optional(v.array(tile), []),
    properties,
  }),
)

export const templateSchema = v.object({ tileset: v.optional(tilesetSchema), object })

const data = v.custom<string | unknown[]>(
  (value) => typeof value === 'string' || Array.isArray(value),
  'this should be a list of tile ids, or base64 text.',
)

const chunk = v.object({
  x: whole(-(2 ** 31)),
  y: whole(-(2 ** 31)),
  width: whole(1),
  height: whole(1),
  data,
})

const layerFields = v.object({
  position,
  type: text,
  class: v.optional(text, ''),
  name: v.optional(text, ''),
  visible: v.optional(boolean, true),
  opacity: v.optional(number(0, 1), 1),
  offsetx: v.optional(pixels, 0),
  offsety: v.optional(pixels, 0),
  parallaxx: v.optional(pixels, 1),
  parallaxy: v.optional(pixels, 1),
  tintcolor: v.optional(text),
  mode: v.optional(text, 'normal'),
  x: v.optional(pixels, 0),
  y: v.optional(pixels, 0),
  width: v.optional(whole(0)),
  height: v.optional(whole(0)),
  encoding: v.optional(text),
  compression: v.optional(text),
  data: v.optional(data),
  chunks: v.optional(v.array(chunk), []),
  objects: v.optional(v.array(object), []),
  draworder: v.optional(text),
  ...pictured,
  repeatx: v.optional(boolean),
  repeaty: v.optional(boolean),
  properties,
})

export type TiledLayer = v.InferOutput<typeof layerFields> & { layers: TiledLayer[] }

const layer: v.GenericSchema<unknown, TiledLayer> = v.object({
  ...layerFields.entries,
  layers: v.optional(v.array(v.lazy(() => layer)), []),
})

export const mapSchema = v.object({
  position,
  orientation: v.optional(text, 'orthogonal'),
  renderorder: v.optional(text, 'right-down'),
  backgroundcolor: v.optional(text),
  infinite: v.optional(boolean, false),
  width: whole(0),
  height: whole(0),
  tilewidth: whole(1, MAX_PIXELS),
  tileheight: whole(1, MAX_PIXELS),
  tilesets: v.optional(v.array(tilesetSchema), []),
  layers: v.array(layer),
  properties,
})

export type TiledMap = v.InferOutput<typeof mapSchema>
export type TiledTileset = v.InferOutput<typeof tilesetSchema>
export type TiledTile = v.InferOutput<typeof tile>
export type TiledObject = v.InferOutput<typeof object>
export type TiledChunk = v.InferOutput<typeof chunk>
