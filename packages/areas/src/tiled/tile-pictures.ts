import type { Tileset } from '../area.ts'
import { TILE_ID } from '../layers.ts'
import { quoted } from '../printable.ts'
import type { TiledMap, TiledTileset } from './format.ts'
import { type ImageLoader, imageLoader } from './images.ts'
import type { Source } from './source.ts'
import type { Contents, LoadedTileset } from './tilesets.ts'

const MAX_PICTURES = 4096

/** The area's tilesets, in ascending order, each within the ids that the map gives it. */
export function tilePictures(
  source: Source,
  map: TiledMap,
  tilesets: readonly LoadedTileset[],
  highestId: number,
): Tileset[] {
  const loadImage = imageLoader(source)
  const pictures: Tileset[] = []
  for (const [index, { firstId, contents }] of tilesets.entries()) {
    const end = tilesets[index + 1]?.firstId ?? TILE_ID + 1
    // Where nothing says how many tiles there are, the layers' use of them does.
    const blank: Tileset = {
      firstId,
      count: Math.max(0, highestId + 1 - firstId),
      columns: 1,
      tileWidth: contents?.tileset.tilewidth || map.tilewidth,
      tileHeight: contents?.tileset.tileheight || map.tileheight,
      margin: 0,
      spacing: 0,
      offset: contents?.tileset.tileoffset ?? { x: 0, y: 0 },
    }
    if (contents) noticeIgnored(source, contents.tileset)
    for (const picture of contents ? picturesOf(contents, blank, loadImage) : [blank]) {
      if (picture.firstId >= end) continue
      pictures.push({ ...picture, count: Math.min(picture.count, end - picture.firstId) })
      if (pictures.length <= MAX_PICTURES) continue
      throw source.refusal(`the tilesets pass the limit of ${MAX_PICTURES} images. Use fewer.`)
    }
  }
  return pictures.sort((a, b) => a.firstId - b.firstId)
}

function* picturesOf(contents: Contents, blank: Tileset, load: ImageLoader): Generator<Tileset> {
  const { path, tileset, tiles } = contents
  if (tileset.image) {
    const image = load(path, tileset.image)
    const { margin, spacing } = tileset
    const fit = (length: number, tile: number): number =>
      Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing)))
    // Like Tiled, trust the image over the numbers that were saved beside it.
    const columns = fit(image?.width ?? tileset.imagewidth ?? 0, blank.tileWidth)
    const rows = fit(image?.height ?? tileset.imageheight ?? 0, blank.tileHeight)
    yield {
      ...blank,
      count: image ? columns * rows : columns * rows || tileset.tilecount || blank.count,
      columns: columns || tileset.columns || 1,
      margin,
      spacing,
      ...(image && { image: image.url }),
      ...transparency(tileset.transparentcolor),
    }
    return
  }
  for (const tile of tiles.values()) {
    if (!tile.image) continue
    const image = load(path, tile.image)
    yield {
      ...blank,
      firstId: blank.firstId + tile.id,
      count: 1,
      tileWidth: image?.width ?? (tile.imagewidth || blank.tileWidth),
      tileHeight: image?.height ?? (tile.imageheight || blank.tileHeight),
      ...(image && { image: image.url }),
      ...transparency(tile.transparentcolor),
    }
  }
}

function transparency(colour = ''): Pick<Tileset, 'transparent'> {
  const digits = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(colour)?.[1]
  return digits ? { transparent: `#${digits.toLowerCase()}` } : {}
}

function noticeIgnored(source: Source, { name, tiles, tilerendersize }: TiledTileset): void {
  const say = (text: string): void => source.notice(`In the tileset ${quoted(name)}, ${text}.`)
  if (tiles.some((tile) => tile.animation)) say('animations are not played')
  if (tiles.some((tile) => tile.objectgroup)) {
    say('collision shapes are ignored: give a tile the property "collides" to make it block')
  }
  const isCropped = tiles.some(
    ({ width, height, imagewidth, imageheight }) =>
      (width && width !== imagewidth) || (height && height !== imageheight),
  )
  if (isCropped) say('tiles that use a part of their image are drawn with all of it')
  if (tilerendersize === 'grid') say("tiles are drawn at their own size, not the grid's")
}
