import type { Area } from '../area.ts'
import { quoted } from '../printable.ts'
import { finishNotices, namesOf, type Reading } from '../reading.ts'
import { boundsOf, checkSize } from './bounds.ts'
import { MAP, parseDocument } from './documents.ts'
import { flattenLayers } from './flatten-layers.ts'
import type { TiledMap } from './format.ts'
import { objectsOf } from './objects.ts'
import { type Canvas, noticeUnknownTiles, paintLayer } from './paint-layers.ts'
import { knownObjects, placeSites, START } from './sites.ts'
import { type AreaOptions, Source } from './source.ts'
import { tilePictures } from './tile-pictures.ts'
import { MAX_TILESETS, tilesetLoader } from './tilesets.ts'
import { Walls } from './walls.ts'

export function readTiled(text: string, options: AreaOptions): Reading {
  const source = new Source(options)
  const map = parseDocument(text, options.file, MAP)
  checkMap(source, map)
  const flat = flattenLayers(source, map)
  const tileLayers = flat.filter(({ layer }) => layer.type === 'tilelayer')

  const loadTileset = tilesetLoader(source)
  const tilesets = map.tilesets
    .map((entry) => loadTileset('', entry))
    .sort((a, b) => a.firstId - b.firstId)
  const objects = objectsOf(source, map, flat, tilesets, loadTileset)
  const known = knownObjects(source, objects)
  const bounds = boundsOf(
    source,
    map,
    tileLayers.map(({ layer }) => layer),
    known,
  )

  const canvas: Canvas = { map, bounds, tilesets, walls: new Walls(bounds), highestId: 0 }
  const startLevel = known.find((object) => object.class === START)?.level ?? flat.length
  const layers = tileLayers.map((layer) =>
    paintLayer(source, canvas, layer, flat.indexOf(layer) > startLevel),
  )
  for (const object of objects) {
    if (object.collides) canvas.walls.block(object.footprint)
  }
  const terrain = canvas.walls.terrain()
  const pictures = tilePictures(source, map, tilesets, canvas.highestId)
  for (const layer of layers) noticeUnknownTiles(source, layer, pictures)

  const { properties } = map
  const area: Area = {
    ...namesOf(options.file, typeof properties.name === 'string' ? properties.name : undefined),
    width: bounds.width,
    height: bounds.height,
    ...placeSites(source, known, bounds, terrain),
    style: 'tiles',
    theme: 'meadow',
    terrain,
    artwork: { tileWidth: map.tilewidth, tileHeight: map.tileheight, tilesets: pictures, layers },
    ...(Object.keys(properties).length > 0 && { properties }),
  }
  return { area, notices: [...source.notices, ...finishNotices(area, options.types)] }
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
  if (map.backgroundcolor) source.notice("The map's background colour is ignored.")
  if (map.renderorder !== 'right-down') {
    source.notice(
      `The render order ${quoted(map.renderorder)} is ignored: tiles are drawn right-down.`,
    )
  }
}
