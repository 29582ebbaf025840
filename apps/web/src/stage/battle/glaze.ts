import type { Rect } from '@tallgrass/areas'
import type { Texture } from 'pixi.js'
import { PixelSheet } from './pixel-sheet.ts'
import type { Raster } from './raster.ts'

/** Paints over a figure's own picture, which lies at `body` in the raster. */
export type Coat = (raster: Raster, body: Rect, ms: number) => void

/** Room around the figure, for a crown or a block of ice. */
const MARGIN = { side: 18, top: 26 }
const REPAINT_MS = 50

/** What is painted over one figure. */
export class Glaze {
  /** Crystal, ice or sleep. */
  lasting: Coat | undefined
  /** For the length of one animation. */
  passing: Coat | undefined
  private sheet: PixelSheet | undefined
  private painted: readonly unknown[] = []

  over(texture: Texture, ms: number): Texture {
    const { lasting, passing } = this
    if (!lasting && !passing) return texture
    const body = { x: MARGIN.side, y: MARGIN.top, width: texture.width, height: texture.height }
    this.sheet ??= new PixelSheet(body.width + MARGIN.side * 2, body.height + MARGIN.top)
    const wanted = [lasting, passing, texture, Math.floor(ms / REPAINT_MS)]
    if (wanted.some((part, index) => part !== this.painted[index])) {
      this.painted = wanted
      this.sheet.copy(texture, body.x, body.y)
      lasting?.(this.sheet.raster, body, ms)
      passing?.(this.sheet.raster, body, ms)
      this.sheet.upload()
    }
    return this.sheet.texture
  }

  /** Lets go of its texture, which fits only one picture. */
  release(): void {
    this.sheet?.release()
    this.sheet = undefined
    this.painted = []
  }
}
