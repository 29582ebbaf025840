import type { Rect, Tileset } from '@tallgrass/areas'
import { decoded, isOwnFile } from '../../own-files.ts'
import { createSurface, type Surface } from '../../surface.ts'

/** Where a tile's pixels are. */
export interface Cutting extends Rect {
  readonly sheet: HTMLCanvasElement
}

/** Past this many pixels of recoloured tiles, they are made afresh. */
const MOST_KEPT = 32 * 2 ** 20

function eraseColor(surface: Surface, color: string): void {
  const image = surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height)
  const pixels = new DataView(image.data.buffer)
  const rgb = Number.parseInt(color.slice(1), 16)
  for (let offset = 0; offset < pixels.byteLength; offset += 4) {
    if (pixels.getUint32(offset) >>> 8 === rgb) pixels.setUint32(offset, 0)
  }
  surface.putImageData(image, 0, 0)
}

function tinted({ canvas }: Surface, tint: string): Surface {
  const surface = createSurface(canvas.width, canvas.height)
  surface.drawImage(canvas, 0, 0)
  surface.globalCompositeOperation = 'multiply'
  surface.fillStyle = tint.slice(0, 7)
  surface.fillRect(0, 0, canvas.width, canvas.height)
  surface.globalCompositeOperation = 'destination-in'
  surface.globalAlpha = Number.parseInt(tint.slice(7), 16) / 255
  surface.drawImage(canvas, 0, 0)
  return surface
}

/** The decoded images of an area's tilesets. */
export class TilePictures {
  /** By the first id of the tileset that holds each. */
  private readonly sheets = new Map<number, HTMLCanvasElement | undefined>()
  private readonly recoloured = new Map<string, Cutting>()
  private kept = 0

  async load(tilesets: readonly Tileset[]): Promise<void> {
    const loads = tilesets.map(async ({ firstId, image }) => {
      if (image && isOwnFile(image)) this.sheets.set(firstId, await decoded(image))
    })
    await Promise.all(loads)
  }

  /** Undefined if the image is missing. */
  cut(tileset: Tileset, id: number, tint?: string): Cutting | undefined {
    const { firstId, imageOf, columns, margin, spacing, crop, transparent } = tileset
    const sheet = this.sheets.get(imageOf ?? firstId)
    if (!sheet) return undefined
    const { tileWidth: width, tileHeight: height } = tileset
    const index = id - firstId
    const x = (crop?.x ?? 0) + margin + (index % columns) * (width + spacing)
    const y = (crop?.y ?? 0) + margin + Math.floor(index / columns) * (height + spacing)
    const plain = { sheet, x, y, width, height }
    if (!tint && !transparent) return plain
    const key = `${id}${tint}`
    return this.recoloured.get(key) ?? this.recolour(key, plain, transparent, tint)
  }

  private recolour(key: string, plain: Cutting, transparent?: string, tint?: string): Cutting {
    const { sheet, x, y, width, height } = plain
    // A tile may claim to be larger than its image.
    let surface = createSurface(Math.min(width, sheet.width), Math.min(height, sheet.height))
    surface.drawImage(sheet, -x, -y)
    if (transparent) eraseColor(surface, transparent)
    if (tint) surface = tinted(surface, tint)
    if (this.kept > MOST_KEPT) {
      this.recoloured.clear()
      this.kept = 0
    }
    const cutting = { sheet: surface.canvas, x: 0, y: 0, width, height }
    this.recoloured.set(key, cutting)
    this.kept += width * height
    return cutting
  }
}
