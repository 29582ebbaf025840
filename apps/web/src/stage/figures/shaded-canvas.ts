import type { Shape } from '@tallgrass/art/shapes'
import { createSurface } from '../surface.ts'

/** A material's colours. */
export type Ramp = readonly [light: string, base: string, shade: string, outline: string]

type Box = readonly [left: number, top: number, right: number, bottom: number]

/** A square of pixels on which shapes come out outlined, and lit from the top left. */
export class ShadedCanvas {
  readonly size: number
  /** Row by row; `undefined` is transparent. */
  readonly pixels: (string | undefined)[]
  /** Pixels to a unit. */
  readonly scale: number

  /** Shapes are measured in `units` to a side, and drawn at `size` pixels to a side. */
  constructor(units: number, size = units) {
    this.size = size
    this.scale = size / units
    this.pixels = new Array(size * size).fill(undefined)
  }

  /** Adds a solid part in front of what is there. Within `seam` it melts into what it lies on. */
  part(shape: Shape, [light, base, shade, outline]: Ramp, seam?: Shape): void {
    const { has, box } = this.sample(shape)
    const depth = Math.max(1, Math.round(this.scale * 2.4))
    this.paint(box, (x, y, under) => {
      const joined = under !== undefined && seam?.((x + 0.5) / this.scale, (y + 0.5) / this.scale)
      if (!has(x, y)) {
        const touches = has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1)
        return touches && !joined ? outline : undefined
      }
      if (joined && under !== outline) return base
      if (!has(x + depth - 1, y + depth) || !has(x + 1, y)) return shade
      return has(x - Math.ceil(depth / 3), y - Math.ceil(depth * 0.6)) ? base : light
    })
  }

  /** Adds a flat marking. */
  mark(shape: Shape, color: string): void {
    const { has, box } = this.sample(shape)
    this.paint(box, (x, y) => (has(x, y) ? color : undefined))
  }

  /** Turns one material into another within a shape, and keeps its light, shade and outline. */
  dye(shape: Shape, from: Ramp, to: Ramp): void {
    const { has, box } = this.sample(shape)
    this.paint(box, (x, y, under) => {
      const tone = from.indexOf(under ?? '')
      return tone >= 0 && tone < 3 && has(x, y) ? to[tone] : undefined
    })
  }

  /** Adds rows of whole pixels, centred on a point. For details too small to be shapes. */
  stamp(rows: readonly string[], atX: number, atY: number, colors: Record<string, string>): void {
    const left = Math.round(atX * this.scale - rows[0].length / 2)
    const top = Math.round(atY * this.scale - rows.length / 2)
    const box: Box = [left, top, left + rows[0].length - 1, top + rows.length - 1]
    this.paint(box, (x, y) => colors[rows[y - top][x - left]])
  }

  toCanvas(): HTMLCanvasElement {
    const context = createSurface(this.size, this.size)
    this.pixels.forEach((color, index) => {
      if (!color) return
      context.fillStyle = color
      context.fillRect(index % this.size, Math.floor(index / this.size), 1, 1)
    })
    return context.canvas
  }

  private sample(shape: Shape): { has: (x: number, y: number) => boolean; box: Box } {
    const { size, scale } = this
    const inside = new Uint8Array(size * size)
    let [left, top, right, bottom] = [size, size, -1, -1]
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        if (!shape((x + 0.5) / scale, (y + 0.5) / scale)) continue
        inside[y * size + x] = 1
        left = Math.min(left, x)
        right = Math.max(right, x)
        top = Math.min(top, y)
        bottom = y
      }
    }
    return {
      has: (x, y) => x >= 0 && x < size && inside[y * size + x] === 1,
      box: [left - 1, top - 1, right + 1, bottom + 1],
    }
  }

  private paint(
    [left, top, right, bottom]: Box,
    colorAt: (x: number, y: number, under: string | undefined) => string | undefined,
  ): void {
    const { size, pixels } = this
    for (let y = Math.max(top, 0); y <= Math.min(bottom, size - 1); y++) {
      for (let x = Math.max(left, 0); x <= Math.min(right, size - 1); x++) {
        pixels[y * size + x] = colorAt(x, y, pixels[y * size + x]) ?? pixels[y * size + x]
      }
    }
  }
}
