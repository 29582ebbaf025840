import type { Artwork, Box, Rect, TileAnimation } from '@tallgrass/areas'
import { TILE_ID } from '@tallgrass/areas/layers'
import { tileMatrix, tilesetOf } from '@tallgrass/areas/placement'
import { PALETTE, pick } from '@tallgrass/art'
import type { Surface } from '../../surface.ts'
import type { TilePictures } from './tile-pictures.ts'

/** What tiles are painted with. */
export interface Kit {
  readonly artwork: Artwork
  readonly pictures: TilePictures
  readonly animations: ReadonlyMap<number, TileAnimation>
}

/** Muted colours for the tiles of a missing image, so that the map keeps its shapes. */
const STAND_INS = [...'GgpqOfHP'].map((key) => PALETTE[key])

/** The tile that an animation shows after so many milliseconds. */
export function frameAt({ frames }: TileAnimation, time: number): number {
  const loops = frames.every(({ ms }) => ms > 0)
  let left = loops ? time % frames.reduce((sum, { ms }) => sum + ms, 0) : time
  for (const { id, ms } of frames) {
    if (ms === 0 || left < ms) return id
    left -= ms
  }
  return frames[0].id
}

/** Moves an upright tile's corners onto whole pixels, so that no seam shows between two. */
function snap(surface: Surface, width: number, height: number): void {
  const { a, b, c, d, e, f } = surface.getTransform()
  if (Math.abs(a * b) + Math.abs(c * d) > 1e-9) return
  const [x, y] = [Math.round(e), Math.round(f)]
  const across = [Math.round(e + a * width) - x, Math.round(f + b * width) - y]
  const down = [Math.round(e + c * height) - x, Math.round(f + d * height) - y]
  surface.setTransform(
    across[0] / width,
    across[1] / width,
    down[0] / height,
    down[1] / height,
    x,
    y,
  )
}

export function paintTile(
  surface: Surface,
  { artwork, pictures, animations }: Kit,
  { tile, box, tint }: { tile: number; box: Box; tint?: string },
  time: number,
): void {
  const animation = animations.get(tile & TILE_ID)
  const id = animation ? frameAt(animation, time) : tile & TILE_ID
  const tileset = tilesetOf(artwork.tilesets, id)
  if (!tileset) return
  const { tileWidth: width, tileHeight: height, firstId } = tileset
  surface.transform(...tileMatrix(tileset, tile, box))
  snap(surface, width, height)
  const cutting = pictures.cut(tileset, id, tint)
  if (cutting) {
    surface.drawImage(cutting.sheet, cutting.x, cutting.y, width, height, 0, 0, width, height)
    return
  }
  surface.fillStyle = pick(STAND_INS, id - firstId, firstId)
  surface.fillRect(0, 0, width, height)
}

/** Fills a rectangle with an image layer's picture, over and over from its own box. */
export function paintRepeated(
  surface: Surface,
  { artwork, pictures }: Kit,
  { tile, box, tint }: { tile: number; box: Box; tint?: string },
  filled: Rect,
): void {
  const tileset = tilesetOf(artwork.tilesets, tile)
  const cutting = tileset && pictures.cut(tileset, tile & TILE_ID, tint)
  const pattern = cutting && surface.createPattern(cutting.sheet, 'repeat')
  if (!pattern) return
  pattern.setTransform({ e: Math.round(box.x), f: Math.round(box.y) })
  surface.fillStyle = pattern
  surface.fillRect(filled.x, filled.y, filled.width, filled.height)
}
