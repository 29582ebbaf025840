import type { Cell } from '@tallgrass/areas'

/** A pixel as `ImageData` holds it, read as one little-endian number: alpha, blue, green, red. */
export type Color = number

/** The order in which the pixels of each 4 x 4 square appear as a picture thickens. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]

/** Hard-edged shapes in plain memory, which is fast enough to paint anew for every frame. */
export class Raster {
  readonly width: number
  readonly height: number
  readonly pixels: Uint32Array
  /** The share of its pixels that a shape paints. Under 1, it is dithered. */
  density = 1
  /** The edges of all that has been painted. */
  left: number
  top: number
  right = 0
  bottom = 0

  constructor(
    width: number,
    height: number,
    pixels: Uint32Array = new Uint32Array(width * height),
  ) {
    this.width = width
    this.height = height
    this.pixels = pixels
    this.left = width
    this.top = height
  }

  get isBlank(): boolean {
    return this.bottom === 0
  }

  clear(): void {
    this.pixels.fill(0)
    this.left = this.width
    this.top = this.height
    this.right = 0
    this.bottom = 0
  }

  /** What `paint` draws can be seen through. */
  thinly(share: number, paint: () => void): void {
    const { density } = this
    this.density *= share
    paint()
    this.density = density
  }

  span(color: Color, y: number, from: number, to: number): void {
    const left = Math.max(0, Math.round(from))
    const right = Math.min(this.width, Math.round(to))
    if (y < 0 || y >= this.height || left >= right) return
    const { pixels, density } = this
    const row = y * this.width
    if (left < this.left) this.left = left
    if (right > this.right) this.right = right
    if (y < this.top) this.top = y
    if (y >= this.bottom) this.bottom = y + 1
    if (density >= 1) pixels.fill(color, row + left, row + right)
    else {
      for (let x = left; x < right; x++) {
        if (DITHER[(y & 3) * 4 + (x & 3)] < density * 16) pixels[row + x] = color
      }
    }
  }

  rect(color: Color, x: number, y: number, width: number, height: number): void {
    for (let row = Math.round(y); row < Math.round(y + height); row++)
      this.span(color, row, x, x + width)
  }

  /** With a `thickness`, it is hollow. */
  oval(color: Color, at: Cell, radiusX: number, radiusY = radiusX, thickness = radiusY): void {
    const [x, y] = [Math.round(at.x), Math.round(at.y)]
    const [holeX, holeY] = [radiusX - thickness, radiusY - thickness]
    for (let row = -Math.ceil(radiusY); row < radiusY; row++) {
      const down = Math.abs(row + 0.5)
      if (down >= radiusY) continue
      const half = radiusX * Math.sqrt(1 - (down / radiusY) ** 2)
      if (down >= holeY || holeX <= 0) this.span(color, y + row, x - half, x + half)
      else {
        const hole = holeX * Math.sqrt(1 - (down / holeY) ** 2)
        this.span(color, y + row, x - half, x - hole)
        this.span(color, y + row, x + hole, x + half)
      }
    }
  }

  polygon(color: Color, corners: readonly Cell[]): void {
    let [top, bottom] = [this.height, 0]
    for (const { y } of corners) {
      top = Math.min(top, y)
      bottom = Math.max(bottom, y)
    }
    const crossings: number[] = []
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(this.height, bottom); row++) {
      const y = row + 0.5
      let from = corners[corners.length - 1]
      crossings.length = 0
      for (const to of corners) {
        if (from.y <= y !== to.y <= y) {
          const x = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)
          let place = crossings.length
          for (; place > 0 && crossings[place - 1] > x; place--)
            crossings[place] = crossings[place - 1]
          crossings[place] = x
        }
        from = to
      }
      for (let index = 0; index < crossings.length; index += 2)
        this.span(color, row, crossings[index], crossings[index + 1])
    }
  }
}
