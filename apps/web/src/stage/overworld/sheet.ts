import type { Rect } from '@tallgrass/areas'
import { type FrameTable, PALETTE, type Swaps } from '@tallgrass/art'
import { Rectangle, Texture } from 'pixi.js'
import { createSurface, type Surface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'

type Aliases = Readonly<Record<string, string>>

/** The atlas image in one set of colours. Its frames can be shown as textures, or painted. */
export class Sheet {
  private readonly surface: Surface
  private readonly table: FrameTable
  private readonly whole: Texture
  private readonly textures = new Map<string, Texture>()

  constructor(surface: Surface, table: FrameTable) {
    this.surface = surface
    this.table = table
    this.whole = textureOf(surface.canvas)
  }

  sizeOf(name: string): Pick<Rect, 'width' | 'height'> {
    const [, , width, height] = this.table[name]
    return { width, height }
  }

  /** A frame, or only its top `rows`. */
  texture(name: string, rows?: number): Texture {
    const key = rows === undefined ? name : `${name}:${rows}`
    let texture = this.textures.get(key)
    if (!texture) {
      const [x, y, width, height] = this.table[name]
      const frame = new Rectangle(x, y, width, rows ?? height)
      texture = new Texture({ source: this.whole.source, frame })
      this.textures.set(key, texture)
    }
    return texture
  }

  paint(target: Surface, name: string, left: number, top: number): void {
    const [x, y, width, height] = this.table[name]
    target.drawImage(this.surface.canvas, x, y, width, height, left, top, width, height)
  }

  /** Paints one part of a frame, where it would lie if the whole frame were painted. */
  paintPart(target: Surface, name: string, left: number, top: number, part: Rect): void {
    const [frameX, frameY] = this.table[name]
    const { x, y, width, height } = part
    const { canvas } = this.surface
    target.drawImage(
      canvas,
      frameX + x,
      frameY + y,
      width,
      height,
      left + x,
      top + y,
      width,
      height,
    )
  }

  /** Paints a frame with the middle of its bottom edge at a point. */
  stand(target: Surface, name: string, x: number, y: number): void {
    const { width, height } = this.sizeOf(name)
    this.paint(target, name, x - Math.floor(width / 2), y - height)
  }

  /** A copy with colours swapped, in which each aliased name shows its stand-in's frames. */
  recoloured(swaps: Swaps, aliases: Aliases = {}): Sheet {
    const { width, height } = this.surface.canvas
    const image = this.surface.getImageData(0, 0, width, height)
    swapColors(new DataView(image.data.buffer), swaps)
    const surface = createSurface(width, height)
    surface.putImageData(image, 0, 0)
    const frames = Object.keys(this.table).map((name) => {
      const standIn = name.replace(/^[^/]+(?=\/)/, (family) => aliases[family] ?? family)
      return [name, this.table[standIn]]
    })
    return new Sheet(surface, Object.fromEntries(frames))
  }
}

/** A canvas rounds the colour of see-through pixels, so those are known by their alpha alone. */
function identify(rgba: number): number {
  const alpha = rgba & 0xff
  return alpha === 0xff ? rgba : alpha
}

function swapColors(pixels: DataView, swaps: Swaps): void {
  const parse = (color: string): number => Number.parseInt(color.slice(1).padEnd(8, 'f'), 16)
  const table = new Map(
    Object.entries(swaps).map(([key, color]) => [identify(parse(PALETTE[key])), parse(color)]),
  )
  for (let offset = 0; offset < pixels.byteLength; offset += 4) {
    const color = table.get(identify(pixels.getUint32(offset)))
    if (color !== undefined) pixels.setUint32(offset, color)
  }
}
