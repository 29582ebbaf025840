import type { Lettering, Stamp, StampLayer } from '../area/artwork.ts'
import { TILE_ID } from '../area/layers.ts'
import { extentOf } from '../area/placement.ts'
import { MAX_PIXELS } from '../area/schema.ts'
import { quoted } from '../reading/printable.ts'
import { colorOf } from './colors.ts'
import type { FlatLayer } from './flatten-layers.ts'
import type { TiledObject } from './format.ts'
import { inCells, type MapObject } from './objects.ts'
import { type Canvas, liesAbove } from './paint-layers.ts'
import type { Source } from './source.ts'
import { isAbove } from './spellings.ts'

/** A save carries them, and has to stay within the size of a file itself. */
const MAX_STAMPS = 50_000
/** A picture that is more cells than this each way, and can be walked on, is ground. */
const BACKDROP = 8
const STYLES = ['bold', 'italic', 'underline', 'strikeout', 'wrap'] as const

/** What the object and image layers show. `scenery` has each object, and whether it blocks. */
export function stampLayersOf(
  source: Source,
  canvas: Canvas,
  layers: readonly FlatLayer[],
  scenery: ReadonlyMap<MapObject, boolean>,
): StampLayer[] {
  const stampLayers: StampLayer[] = []
  let level = 0
  let room = MAX_STAMPS
  for (const flat of layers) {
    const { layer, opacity, tint } = flat
    if (layer.type === 'tilelayer') level++
    if (!flat.visible) continue
    const isImage = layer.type === 'imagelayer'
    const all = isImage ? imageStamps(canvas, flat) : objectStamps(source, canvas, flat, scenery)
    const near = all.map((stamp) => onArea(canvas, stamp)).filter(isNear)
    const stamps = near.slice(0, room)
    room -= stamps.length
    const name = quoted(layer.name)
    if (near.length < all.length) source.notice(`Some of the layer ${name} is too far off to draw.`)
    if (stamps.length < near.length) {
      source.notice(`Objects of the layer ${name} past the limit of ${MAX_STAMPS} are not drawn.`)
    }
    if (stamps.length === 0) continue
    stampLayers.push({
      level,
      opacity,
      ...(tint && { tint }),
      stamps,
      ...(isImage && layer.repeatx && { repeatX: true }),
      ...(isImage && layer.repeaty && { repeatY: true }),
    })
  }
  return stampLayers
}

function onArea({ bounds, map }: Canvas, stamp: Stamp): Stamp {
  const round = (pixels: number): number => Math.round(pixels * 1000) / 1000 + 0
  const x = round(stamp.x - bounds.x * map.tilewidth)
  return { ...stamp, x, y: round(stamp.y - bounds.y * map.tileheight) }
}

function isNear({ x, y }: Stamp): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) <= MAX_PIXELS
}

function imageStamps(canvas: Canvas, flat: FlatLayer): Stamp[] {
  const { map, bounds, pictures } = canvas
  const { layer, offset } = flat
  const picture = pictures.addImage(layer)
  if (!picture) return []
  const { firstId: tile, tileWidth: width, tileHeight: height } = picture
  const columns = Math.min(layer.repeatx ? Infinity : width / map.tilewidth, bounds.width)
  const rows = Math.min(layer.repeaty ? Infinity : height / map.tileheight, bounds.height)
  const above = liesAbove(canvas, flat, columns * rows)
  // Before Tiled 0.15, an image layer had a position in place of an offset.
  return [{ x: offset.x + layer.x, y: offset.y + layer.y, width, height, tile, above }]
}

function objectStamps(
  source: Source,
  canvas: Canvas,
  flat: FlatLayer,
  scenery: ReadonlyMap<MapObject, boolean>,
): Stamp[] {
  if (flat.layer.objects.length === 0) return []
  const objects = [...scenery.keys()].filter((object) => object.flat === flat)
  if (flat.layer.draworder !== 'index') {
    objects.sort((a, b) => (a.fields.y ?? 0) - (b.fields.y ?? 0))
  }
  return objects.flatMap((object): Stamp[] => {
    const { box, tile, fields } = object
    const { text, visible = true, opacity = 1 } = fields
    if (!visible || !(tile || text)) return []
    const above = isAbove(source, object.properties) ?? flat.above
    const stamp = { ...box, ...(opacity < 1 && { opacity }) }
    if (!tile)
      return [{ ...stamp, lettering: text && letteringOf(source, text), above: above ?? false }]
    if (tile.picture.firstId === 0) {
      const name = quoted(flat.layer.name)
      const id = (fields.gid ?? 0) & TILE_ID
      source.notice(`The layer ${name} uses tiles that no tileset has, such as ${id}.`)
    }
    const blocks = scenery.get(object)
    // A plain colour stands in for a missing picture, but only where a wall would be invisible.
    if (!tile.picture.image && !blocks) return []
    const { width, height } = extentOf(inCells(canvas.map, object.shape).points)
    const plane = above ?? (!blocks && Math.min(width, height) > BACKDROP ? false : undefined)
    return [{ ...stamp, tile: tile.id, ...(plane !== undefined && { above: plane }) }]
  })
}

function letteringOf(source: Source, text: NonNullable<TiledObject['text']>): Lettering {
  const share = (side: string): number => {
    if (side === 'center') return 0.5
    return side === 'right' || side === 'bottom' ? 1 : 0
  }
  return {
    text: text.text,
    font: text.fontfamily,
    size: text.pixelsize,
    color: colorOf(source, text.color) ?? '#000000ff',
    styles: STYLES.filter((style) => text[style]),
    align: { x: share(text.halign), y: share(text.valign) },
  }
}
