import type { Artwork } from '../area/artwork.ts'
import type { Layout } from '../layout/layout.ts'
import { quoted } from '../reading/printable.ts'
import { namesOf } from '../reading/reading.ts'
import { blockObject } from './blocking.ts'
import { boundsOf, checkSize } from './bounds.ts'
import { colorOf } from './colors.ts'
import { MAP, parseDocument } from './documents.ts'
import { flattenLayers } from './flatten-layers.ts'
import type { TiledMap } from './format.ts'
import { type MapObject, objectsOf } from './objects.ts'
import { type Canvas, noticeUnknownTiles, paintLayer } from './paint-layers.ts'
import { Pictures } from './pictures.ts'
import { noticeUnknown } from './sites.ts'
import { type AreaOptions, Source } from './source.ts'
import { marksWalls, START } from './spellings.ts'
import { stampLayersOf } from './stamps.ts'
import { TileTerrain } from './tile-terrain.ts'
import { MAX_TILESETS, tilesetLoader } from './tilesets.ts'
import { Walls } from './walls.ts'

export interface PaintedMap {
  readonly source: Source
  readonly canvas: Canvas
  /** The objects that are no scenery, and the class of each. */
  readonly known: ReadonlyMap<MapObject, string>
  readonly ground: Layout['ground'] & { readonly artwork: Artwork }
}

/** All of a Tiled map but its sites, which `pickKnown` tells from its scenery. */
export function paintMap(
  text: string,
  options: AreaOptions,
  pickKnown: (source: Source, objects: readonly MapObject[]) => Map<MapObject, string>,
  takesAnyTerrain: boolean,
): PaintedMap {
  const source = new Source(options)
  const map = parseDocument(text, options.file, MAP)
  checkMap(source, map)
  const loadTileset = tilesetLoader(source)
  const tilesets = map.tilesets
    .map((entry) => loadTileset('', entry))
    .sort((a, b) => a.firstId - b.firstId)
  const flat = flattenLayers(source, map, marksWalls(map, tilesets))
  const tileLayers = flat.filter(({ layer }) => layer.type === 'tilelayer')
  const pictures = new Pictures(source, map, tilesets)
  const objects = objectsOf(source, { map, tilesets, pictures, loadTileset }, flat)
  const known = pickKnown(source, objects)
  const bounds = boundsOf(
    source,
    map,
    tileLayers.map(({ layer }) => layer),
    [...known.keys()].map(({ cell }) => cell),
  )

  const walls = new Walls(source, bounds)
  const start = objects.find((object) => known.get(object) === START)
  const overStart = new Set(start ? flat.slice(flat.indexOf(start.flat) + 1) : [])
  const canvas: Canvas = {
    map,
    bounds,
    tilesets,
    pictures,
    walls,
    overStart,
    terrain: new TileTerrain(source, tilesets, bounds, takesAnyTerrain),
  }
  const layers = tileLayers.map((layer) => paintLayer(source, canvas, layer))
  const scenery = new Map<MapObject, boolean>()
  for (const object of objects) {
    const blocks = blockObject(source, canvas, object, known.has(object))
    if (known.has(object)) continue
    noticeUnknown(source, object, blocks)
    scenery.set(object, blocks)
  }
  const terrain = canvas.terrain.over(walls.terrain())
  const stampLayers = stampLayersOf(source, canvas, flat, scenery)
  const artwork: Artwork = {
    ...gridOf(source, map),
    ...pictures.finish(),
    layers,
    ...(stampLayers.length > 0 && { stampLayers }),
  }
  for (const layer of layers) noticeUnknownTiles(source, layer, artwork.tilesets)

  const { properties } = map
  const ground = {
    ...namesOf(options.file, typeof properties.name === 'string' ? properties.name : undefined),
    width: bounds.width,
    height: bounds.height,
    style: 'tiles' as const,
    terrain,
    ...canvas.terrain.symbols.terrains,
    artwork,
    ...(Object.keys(properties).length > 0 && { properties }),
  }
  return { source, canvas, known, ground }
}

function checkMap(source: Source, map: TiledMap): void {
  if (map.orientation !== 'orthogonal') {
    const name = map.orientation === 'staggered' ? 'staggered isometric' : map.orientation
    const reason = `this map is ${quoted(name)}, and only orthogonal maps can be played.`
    throw source.refusal(`${reason} Change its orientation in Tiled's map properties.`, map)
  }
  if (!map.infinite) checkSize(source, map, map)
  if (map.tilesets.length > MAX_TILESETS) {
    throw source.refusal(`the map passes the limit of ${MAX_TILESETS} tilesets. Use fewer.`, map)
  }
}

function gridOf(source: Source, map: TiledMap): Omit<Artwork, 'tilesets' | 'layers'> {
  const { renderorder } = map
  const order = (['right-up', 'left-down', 'left-up'] as const).find((each) => each === renderorder)
  if (!order && renderorder !== 'right-down') {
    source.notice(`The render order ${quoted(renderorder)} is unknown: tiles are drawn right-down.`)
  }
  const background = colorOf(source, map.backgroundcolor)
  return {
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    ...(order && { order }),
    ...(background && { background }),
  }
}
