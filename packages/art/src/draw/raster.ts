import { encode } from 'fast-png'

/** A picture in full colour, which starts transparent. */
export class Raster {
  readonly width: number
  readonly height: number
  /** Red, green, blue and alpha for each pixel, row by row. */
  readonly data: Uint8ClampedArray

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
    this.data = new Uint8ClampedArray(width * height * 4)
  }

  /** Lays a colour over a pixel. Outside the picture it does nothing. */
  blend(x: number, y: number, color: ArrayLike<number>): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height || color[3] === 0) return
    const at = (y * this.width + x) * 4
    const under = (this.data[at + 3] * (255 - color[3])) / 255
    const alpha = color[3] + under
    for (let channel = 0; channel < 3; channel++) {
      this.data[at + channel] =
        (color[channel] * color[3] + this.data[at + channel] * under) / alpha
    }
    this.data[at + 3] = alpha
  }

  /** Lays another picture over this one, enlarged by a whole number. */
  stamp(picture: Raster, left: number, top: number, zoom = 1): this {
    for (let y = 0; y < picture.height * zoom; y++) {
      for (let x = 0; x < picture.width * zoom; x++) {
        const at = (Math.floor(y / zoom) * picture.width + Math.floor(x / zoom)) * 4
        this.blend(left + x, top + y, picture.data.subarray(at, at + 4))
      }
    }
    return this
  }

  toPng(): Uint8Array {
    return encode({ width: this.width, height: this.height, data: this.data, channels: 4 })
  }
}
