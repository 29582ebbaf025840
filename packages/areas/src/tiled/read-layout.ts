import type { Cell, Rect } from '../area/area.ts'
import type { Artwork } from '../area/artwork.ts'
import { extentOf } from '../area/placement.ts'
import { type LaidObject, type Layout, PLAIN_CLASSES } from '../layout/layout.ts'
import { isBuiltIn, propertiesOfSite } from './built-in-art.ts'
import { coverOf } from './cover.ts'
import { inCells, type MapObject } from './objects.ts'
import type { Canvas } from './paint-layers.ts'
import { paintMap } from './paint-map.ts'
import { knownObjects } from './sites.ts'
import type { AreaOptions, Source } from './source.ts'
import { collides, meansWall } from './spellings.ts'

/** In a campaign a name makes an anchor, and a class that is unknown is a fault to be named. */
function objectsToLay(source: Source, objects: readonly MapObject[]): Map<MapObject, string> {
  const known = knownObjects(source, objects)
  for (const object of objects) {
    const { class: kind, name, tile, fields, properties, flat } = object
    const isWall = meansWall(kind) || meansWall(name) || (collides(properties) ?? flat.collides)
    const isScenery = isWall || tile !== undefined || fields.text !== undefined
    const isOurs = PLAIN_CLASSES.includes(kind.toLowerCase()) || (kind && isBuiltIn(tile?.tileset))
    const counts = isOurs || (!isScenery && (kind || name))
    if (!kind && isBuiltIn(tile?.tileset))
      source.notice('Terrain that is placed as an object is left out. Paint it on a tile layer.')
    if (counts && !known.has(object)) known.set(object, kind)
  }
  return new Map(objects.flatMap((one) => (known.has(one) ? [[one, known.get(one) ?? '']] : [])))
}

function cellsIn({ x, y, width, height }: Rect): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }))
}

/** A picture stands on its foot, however tall it is. */
function footOf({ map }: Canvas, object: MapObject): Cell {
  const { y, height } = extentOf(inCells(map, object.shape).points)
  return { x: object.cell.x, y: height < 1 ? object.cell.y : Math.floor(y + height - 0.5) }
}

function lay(source: Source, canvas: Canvas, object: MapObject, kind: string): LaidObject {
  const { map, bounds, walls } = canvas
  const inArea = ({ x, y }: Cell): Cell => ({ x: x - bounds.x, y: y - bounds.y })
  const cell = inArea(object.tile || kind === 'decor' ? footOf(canvas, object) : object.cell)
  const isArea = object.isLarge && !object.tile
  const cover = isArea ? coverOf(inCells(map, object.shape), bounds, walls.spend) : []
  const cells = new Map(cover.flatMap(cellsIn).map((one) => [`${one.x},${one.y}`, inArea(one)]))
  return {
    class: kind,
    name: object.name.trim(),
    serial: object.fields.id,
    cell,
    cells: cells.size > 0 ? [...cells.values()].sort((a, b) => a.y - b.y || a.x - b.x) : [cell],
    properties: propertiesOfSite(object, kind),
    place: { file: source.options.file, ...object.fields.position },
  }
}

function hasPictures({ tilesets }: Artwork): boolean {
  return tilesets.some(({ image }) => image)
}

/** Reads a campaign's Tiled map. One with no pictures of its own is drawn in the game's art. */
export function readTiledLayout(text: string, options: AreaOptions): Layout {
  const { source, canvas, known, ground } = paintMap(text, options, objectsToLay, true)
  const theme = ground.properties?.theme || canvas.terrain.theme
  const themed = theme ? { ...ground, properties: { ...ground.properties, theme } } : ground
  const { artwork, ...bare } = themed
  const isOwn = hasPictures(artwork) && (canvas.terrain.hasOwnArt || artwork.stampLayers)
  const objects = [...known].map(([object, kind]) => lay(source, canvas, object, kind))
  return {
    file: options.file,
    ground: isOwn ? themed : bare,
    objects,
    problems: [],
    notices: source.notices.map((notice) => `${options.file}: ${notice}`),
  }
}
