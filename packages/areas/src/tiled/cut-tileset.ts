import type { Tileset } from '../area/artwork.ts'
import type { TiledMap } from './format.ts'
import type { ImageLoader } from './images.ts'
import type { Contents } from './tilesets.ts'

const LOSS = 'its tiles have no pictures'

/** The `count` of a tileset of which nothing says how many tiles it has. */
export const UNCOUNTED = Number.POSITIVE_INFINITY

/** A tile of the map's own size, with no picture. */
export function blankTileset(map: TiledMap): Tileset {
  return {
    firstId: 0,
    count: UNCOUNTED,
    columns: 1,
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    margin: 0,
    spacing: 0,
    offset: { x: 0, y: 0 },
  }
}

/** One tileset of the area for each image of one of Tiled's, with ids counted from 0. */
export function cutTileset(map: TiledMap, contents: Contents, load: ImageLoader): Tileset[] {
  const { path, tileset, tiles } = contents
  const blank: Tileset = {
    ...blankTileset(map),
    tileWidth: tileset.tilewidth || map.tilewidth,
    tileHeight: tileset.tileheight || map.tileheight,
    offset: tileset.tileoffset,
    ...(tileset.tilerendersize === 'grid' && { fitsCell: true }),
    ...(tileset.fillmode === 'preserve-aspect-fit' && { keepsShape: true }),
  }
  if (tileset.image) {
    const image = load(path, tileset.image, LOSS)
    const { margin, spacing } = tileset
    const fit = (length: number, tile: number): number =>
      Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing)))
    // Like Tiled, trust the image over the numbers that were saved beside it.
    const columns = fit(image?.width ?? tileset.imagewidth ?? 0, blank.tileWidth)
    const rows = fit(image?.height ?? tileset.imageheight ?? 0, blank.tileHeight)
    const sheet = {
      ...blank,
      count: image ? columns * rows : columns * rows || tileset.tilecount || UNCOUNTED,
      columns: columns || tileset.columns || 1,
      margin,
      spacing,
      ...(image && { image: image.url }),
      ...transparency(tileset.transparentcolor),
    }
    return [sheet]
  }
  return [...tiles.values()].flatMap((tile) => {
    if (!tile.image) return []
    const image = load(path, tile.image, LOSS)
    return {
      ...blank,
      firstId: tile.id,
      count: 1,
      tileWidth: tile.width || image?.width || tile.imagewidth || blank.tileWidth,
      tileHeight: tile.height || image?.height || tile.imageheight || blank.tileHeight,
      ...(tile.x + tile.y > 0 && { crop: { x: tile.x, y: tile.y } }),
      ...(image && { image: image.url }),
      ...transparency(tile.transparentcolor),
    }
  })
}

export function transparency(colour = ''): Pick<Tileset, 'transparent'> {
  const digits = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(colour)?.[1]
  return digits ? { transparent: `#${digits.toLowerCase()}` } : {}
}
