import type { Shape } from '@tallgrass/art/shapes'

/** A material's colours. */
export type Ramp = readonly [light: string, base: string, shade: string, outline: string]

/** A square of pixels on which shapes come out outlined, and lit from the top left. */
export class Clay {
  readonly size: number
  /** Row by row; `undefined` is transparent. */
  readonly pixels: (string | undefined)[]
  private readonly scale: number

  /** Shapes are measured in `units` to a side, and drawn at `size` pixels to a side. */
  constructor(units: number, size = units) {
    this.size = size
    this.scale = size / units
    this.pixels = new Array(size * size).fill(undefined)
  }

  /** Adds a solid part in front of what is there. */
  part(shape: Shape, [light, base, shade, outline]: Ramp): void {
    const has = this.sample(shape)
    const depth = Math.max(1, Math.round(this.scale * 2.4))
    this.paint((x, y) => {
      if (!has(x, y)) {
        const touches = has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1)
        return touches ? outline : undefined
      }
      if (!has(x + depth - 1, y + depth) || !has(x + 1, y)) return shade
      return has(x - depth + 1, y - depth) ? base : light
    })
  }

  /** Adds a flat marking. */
  mark(shape: Shape, color: string): void {
    const has = this.sample(shape)
    this.paint((x, y) => (has(x, y) ? color : undefined))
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

  private sample(shape: Shape): (x: number, y: number) => boolean {
    const { size, scale } = this
    const inside = this.pixels.map((_, index) =>
      shape(((index % size) + 0.5) / scale, (Math.floor(index / size) + 0.5) / scale),
    )
    return (x, y) => x >= 0 && x < size && inside[y * size + x] === true
  }

  private paint(colorAt: (x: number, y: number) => string | undefined): void {
    for (let index = 0; index < this.pixels.length; index++) {
      const color = colorAt(index % this.size, Math.floor(index / this.size))
      if (color) this.pixels[index] = color
    }
  }
}

/** A blank canvas that stays in main memory, so that it outlives a lost graphics context. */
export function createSurface(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas')
  canvas.width = width
  canvas.height = height
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('This browser cannot draw on a 2D canvas.')
  context.imageSmoothingEnabled = false
  return context
}
