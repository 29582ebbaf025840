import { Sprite, Texture } from 'pixi.js'
import type { Layout } from '../scene.ts'
import { textureOf } from '../texture-of.ts'
import { PixelBrush } from './pixel-brush.ts'
import { PixelSheet } from './pixel-sheet.ts'
import type { Raster } from './raster.ts'

/** Over the type's own colour, so that a picture stands out from a floor of that colour too. */
const DUSK = '#1c183088'

/** What pictures are shown on: a tint over the backdrop, and a sheet on each side of the figures. */
export class EffectLayers {
  readonly veil: Sprite
  readonly behind = new Sprite({ visible: false })
  readonly front = new Sprite({ visible: false })
  private readonly swatch = new PixelBrush(1, 1)
  private color = ''
  private sheets: PixelSheet[] = []

  constructor() {
    this.veil = new Sprite({ texture: textureOf(this.swatch.canvas), visible: false })
  }

  /** Shows what `paint` draws, in place of what was there. */
  repaint({ width, height }: Layout, paint: (rasters: readonly Raster[]) => void): void {
    const sprites = [this.behind, this.front]
    if (this.sheets.length === 0) {
      this.sheets = sprites.map(() => new PixelSheet(Math.ceil(width), Math.ceil(height)))
      this.veil.setSize(width, height)
    }
    const rasters = this.sheets.map(({ raster }) => raster)
    for (const raster of rasters) raster.clear()
    paint(rasters)
    for (const [index, sheet] of this.sheets.entries()) {
      sprites[index].texture = sheet.texture
      sprites[index].visible = !sheet.raster.isBlank
      if (!sheet.raster.isBlank) sheet.upload()
    }
  }

  tint(color: string, strength: number): void {
    this.veil.visible = strength > 0
    this.veil.alpha = strength
    if (color === this.color) return
    this.color = color
    for (const coat of [color, DUSK]) this.swatch.rect(coat, 0, 0, 1, 1)
    this.veil.texture.source.update()
  }

  hide(): void {
    for (const sprite of [this.veil, this.behind, this.front]) sprite.visible = false
  }

  /** The sheets are as large as the canvas, so they are kept only through one battle at one size. */
  release(): void {
    this.hide()
    this.behind.texture = Texture.EMPTY
    this.front.texture = Texture.EMPTY
    for (const sheet of this.sheets.splice(0)) sheet.release()
  }
}
