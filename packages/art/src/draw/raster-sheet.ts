import type { Rect } from '@tallgrass/areas'
import { ATLASES } from '../../../../assets/art/frames.ts'
import type { Bitmap, Frames } from '../bitmap.ts'
import { standInFor } from '../frame-names.ts'
import type { Stamps } from '../map/brush.ts'
import { channelsOf } from '../pack.ts'
import { PALETTE } from '../palette.ts'
import type { Swaps, Theme } from '../theme.ts'
import type { Raster } from './raster.ts'

type Colors = Readonly<Record<string, readonly number[]>>

let drawn: { readonly land: Frames; readonly region: Frames } | undefined

function drawAtlases(): NonNullable<typeof drawn> {
  const [first, land, ...others] = Object.values(ATLASES).map((draw): Frames => draw())
  return { land: { ...first, ...land }, region: Object.assign({}, ...others) }
}

function colorsOf(swaps: Swaps = {}): Colors {
  const entries = Object.entries({ ...PALETTE, ...swaps })
  return Object.fromEntries(entries.map(([key, color]) => [key, channelsOf(color)]))
}

const OWN_COLORS = colorsOf()

/** The art in a theme's colours, painted as the browser paints it but with no canvas. */
export class RasterSheet implements Stamps<Raster> {
  private readonly theme: Theme
  private readonly colors: Colors

  constructor(theme: Theme = {}) {
    this.theme = theme
    this.colors = colorsOf(theme.land)
  }

  sizeOf(frame: string): Pick<Rect, 'width' | 'height'> {
    const [{ width, height }] = this.find(frame)
    return { width, height }
  }

  paint(target: Raster, frame: string, left: number, top: number): void {
    this.paintPart(target, frame, left, top, { x: 0, y: 0, ...this.sizeOf(frame) })
  }

  paintPart(target: Raster, frame: string, left: number, top: number, part: Rect): void {
    const [bitmap, colors] = this.find(frame)
    for (let y = part.y; y < part.y + part.height; y++) {
      for (let x = part.x; x < part.x + part.width; x++) {
        const color = colors[bitmap.at(x, y)]
        if (color) target.blend(left + x, top + y, color)
      }
    }
  }

  stand(target: Raster, frame: string, x: number, y: number): void {
    const { width, height } = this.sizeOf(frame)
    this.paint(target, frame, x - Math.floor(width / 2), y - height)
  }

  private find(frame: string): [Bitmap, Colors] {
    drawn ??= drawAtlases()
    const name = standInFor(frame, this.theme.frames)
    if (drawn.land[name]) return [drawn.land[name], this.colors]
    if (drawn.region[name]) return [drawn.region[name], OWN_COLORS]
    throw new Error(`The built-in art has no frame "${name}".`)
  }
}
