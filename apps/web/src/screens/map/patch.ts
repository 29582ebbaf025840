import type { Rect } from '@tallgrass/areas'
import { PALETTE, themeNamed } from '@tallgrass/art'
import { type Bitmap, CLEAR } from '@tallgrass/art/bitmap'

type Color = readonly [red: number, green: number, blue: number, opacity: number]

/** Colours by the palette's characters. */
export type Inks = Readonly<Record<string, Color>>

const MIST = [214, 222, 240]
const inksByName = new Map<string, Inks>()

/** A theme's colours. `haze` is the share of mist in them. */
export function inksOf(theme: string, haze = 0): Inks {
  const name = `${theme} ${haze}`
  const known = inksByName.get(name)
  if (known) return known
  const colors = Object.entries({ ...PALETTE, ...themeNamed(theme).land }).map(([ink, hex]) => {
    const byte = (index: number): number =>
      Number.parseInt(hex.substr(1 + index * 2, 2) || 'ff', 16)
    return [
      ink,
      [...MIST.map((mist, index) => byte(index) * (1 - haze) + mist * haze), byte(3) / 255],
    ]
  })
  inksByName.set(name, Object.fromEntries(colors))
  return inksOf(theme, haze)
}

/** A part of a larger picture, in full colour. What is drawn outside it is dropped. */
export class Patch {
  readonly rect: Rect
  readonly data: Uint8ClampedArray<ArrayBuffer>

  constructor(rect: Rect) {
    this.rect = rect
    this.data = new Uint8ClampedArray(rect.width * rect.height * 4).fill(255)
  }

  dot(x: number, y: number, color: Color): void {
    const column = x - this.rect.x
    const row = y - this.rect.y
    if (column < 0 || row < 0 || column >= this.rect.width || row >= this.rect.height) return
    const at = (row * this.rect.width + column) * 4
    for (let channel = 0; channel < 3; channel++)
      this.data[at + channel] += (color[channel] - this.data[at + channel]) * color[3]
  }

  stamp(picture: Bitmap, left: number, top: number, inks: Inks): void {
    for (let y = 0; y < picture.height; y++) {
      for (let x = 0; x < picture.width; x++) {
        const ink = picture.at(x, y)
        if (ink !== CLEAR) this.dot(left + x, top + y, inks[ink])
      }
    }
  }

  showOn(canvas: HTMLCanvasElement | null): void {
    const { width, height } = this.rect
    canvas?.getContext('2d')?.putImageData(new ImageData(this.data, width, height), 0, 0)
  }
}
