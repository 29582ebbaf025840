import type { Artwork, Cell, Rect, TileLayer, Tileset } from '@tallgrass/areas'
import { FLIP, TILE_ID, unpackLayer } from '@tallgrass/areas/layers'
import { PALETTE, pick } from '@tallgrass/art'
import { createSurface, type Surface } from '../surface.ts'
import type { ChunkPlan } from './chunks.ts'
import { TILE } from './land.ts'

type Size = Pick<Rect, 'width' | 'height'>

interface PicturedTileset extends Tileset {
  readonly picture?: CanvasImageSource
}

/** What plans each chunk of cells, under the figures and over them. */
export type Painters = Readonly<Record<'below' | 'above', (cells: Rect) => ChunkPlan>>

/** Muted colours for the tiles of a missing image, so that the map keeps its shapes. */
const STAND_INS = [...'GgpqOfHP'].map((key) => PALETTE[key])
/** Bounds the work for one chunk, whatever the tiles' size: a larger tile is cut off. */
const LONGEST_REACH = 32

async function withPicture(tileset: Tileset): Promise<PicturedTileset> {
  if (!tileset.image?.startsWith('data:')) return tileset
  const image = new Image()
  image.src = tileset.image
  try {
    await image.decode()
  } catch {
    return tileset
  }
  const surface = createSurface(image.width, image.height)
  surface.drawImage(image, 0, 0)
  if (tileset.transparent) eraseColor(surface, tileset.transparent)
  return { ...tileset, picture: surface.canvas }
}

function eraseColor(surface: Surface, color: string): void {
  const image = surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height)
  const pixels = new DataView(image.data.buffer)
  const rgb = Number.parseInt(color.slice(1), 16)
  for (let offset = 0; offset < pixels.byteLength; offset += 4) {
    if (pixels.getUint32(offset) >>> 8 === rgb) pixels.setUint32(offset, 0)
  }
  surface.putImageData(image, 0, 0)
}

/** Paints a tile as Tiled does: up and to the right from its cell's bottom left corner. */
function paintTile(
  surface: Surface,
  tileset: PicturedTileset,
  tile: number,
  foot: Cell,
  scale: Cell,
): void {
  const { tileWidth, tileHeight, margin, spacing, columns, offset, picture } = tileset
  const index = (tile & TILE_ID) - tileset.firstId
  const turned = (tile & FLIP.diagonal) !== 0
  const left = Math.round((foot.x + offset.x) * scale.x)
  const bottom = Math.round((foot.y + offset.y) * scale.y)
  const width = Math.round((turned ? tileHeight : tileWidth) * scale.x)
  const height = Math.round((turned ? tileWidth : tileHeight) * scale.y)
  if (!picture) {
    surface.fillStyle = pick(STAND_INS, index, tileset.firstId)
    surface.fillRect(left, bottom - TILE, TILE, TILE)
    return
  }
  surface.save()
  surface.translate(left + width / 2, bottom - height / 2)
  surface.scale(tile & FLIP.horizontal ? -width : width, tile & FLIP.vertical ? -height : height)
  if (turned) surface.transform(0, 1, 1, 0, 0, 0)
  const x = margin + (index % Math.max(columns, 1)) * (tileWidth + spacing)
  const y = margin + Math.floor(index / Math.max(columns, 1)) * (tileHeight + spacing)
  surface.drawImage(picture, x, y, tileWidth, tileHeight, -0.5, -0.5, 1, 1)
  surface.restore()
}

/** How many cells away from its own a tile may show. */
function reachOf({ tilesets, tileWidth, tileHeight }: Artwork): number {
  const longest = tilesets.reduce((most, set) => {
    const shift = Math.max(Math.abs(set.offset.x), Math.abs(set.offset.y))
    return Math.max(most, Math.max(set.tileWidth, set.tileHeight) + shift)
  }, 0)
  return Math.min(Math.ceil(longest / Math.min(tileWidth, tileHeight)), LONGEST_REACH)
}

/** Loads an area's own pictures. */
export async function loadArtwork(artwork: Artwork, size: Size): Promise<Painters> {
  const { tileWidth, tileHeight } = artwork
  const tilesets = await Promise.all(artwork.tilesets.map(withPicture))
  const layers = artwork.layers
    .filter(({ visible }) => visible)
    .map((layer) => ({ layer, tiles: unpackLayer(layer) }))
  const scale = { x: TILE / tileWidth, y: TILE / tileHeight }
  const reach = reachOf(artwork)

  function paintLayer(
    surface: Surface,
    cells: Rect,
    { offset, opacity }: TileLayer,
    tiles: Uint32Array,
  ): void {
    const left = cells.x - Math.round(offset.x / tileWidth)
    const top = cells.y - Math.round(offset.y / tileHeight)
    const right = Math.min(left + cells.width + reach, size.width)
    const bottom = Math.min(top + cells.height + reach, size.height)
    surface.globalAlpha = opacity
    for (let y = Math.max(top - reach, 0); y < bottom; y++) {
      for (let x = Math.max(left - reach, 0); x < right; x++) {
        const tile = tiles[y * size.width + x]
        const id = tile & TILE_ID
        const tileset =
          id && tilesets.find((set) => id >= set.firstId && id < set.firstId + set.count)
        const foot = { x: x * tileWidth + offset.x, y: (y + 1) * tileHeight + offset.y }
        if (tileset) paintTile(surface, tileset, tile, foot, scale)
      }
    }
  }

  function paintLayers(surface: Surface, cells: Rect, above: boolean): void {
    for (const { layer, tiles } of layers) {
      if (Boolean(layer.above) === above) paintLayer(surface, cells, layer, tiles)
    }
  }

  return {
    below: (cells) => ({
      signature: 'artwork',
      paint: (surface) => {
        surface.fillStyle = PALETTE.k
        surface.fillRect(cells.x * TILE, cells.y * TILE, cells.width * TILE, cells.height * TILE)
        paintLayers(surface, cells, false)
      },
    }),
    above: (cells) => ({
      signature: 'artwork',
      paint: layers.some(({ layer }) => layer.above)
        ? (surface) => paintLayers(surface, cells, true)
        : undefined,
    }),
  }
}
