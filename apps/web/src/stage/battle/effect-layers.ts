import { Sprite } from 'pixi.js'
import type { Layout } from '../scene.ts'
import { textureOf } from '../texture-of.ts'
import { EffectLayer } from './effect-layer.ts'
import { PixelBrush } from './pixel-brush.ts'
import type { Raster } from './raster.ts'

/** Over the type's own colour, so that a picture stands out from a floor of that colour too. */
const DUSK = '#1c183088'

/** What pictures are shown on: a tint over the backdrop, and a sheet on each side of the figures. */
export class EffectLayers {
  readonly veil: Sprite
  private readonly sheets = [new EffectLayer(), new EffectLayer()]
  readonly behind = this.sheets[0].sprite
  readonly front = this.sheets[1].sprite
  private readonly swatch = new PixelBrush(1, 1)
  private color = ''

  constructor() {
    this.veil = new Sprite({ texture: textureOf(this.swatch.canvas), visible: false })
  }

  /** Shows what `paint` draws, in place of what was there. */
  repaint({ width, height }: Layout, paint: (rasters: readonly Raster[]) => void): void {
    this.veil.setSize(width, height)
    paint(this.sheets.map((sheet) => sheet.open(Math.ceil(width), Math.ceil(height))))
    for (const sheet of this.sheets) sheet.show()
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
    for (const sheet of this.sheets) sheet.release()
  }
}
