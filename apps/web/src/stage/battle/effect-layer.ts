import { Sprite, Texture } from 'pixi.js'
import { createSurface, type Surface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'
import { Raster } from './raster.ts'

/** A texture's sides are multiples of this, so that a growing picture seldom needs another. */
const STEP = 64

/** A raster as large as the canvas. Only the part that is painted goes to the GPU. */
export class EffectLayer {
  readonly sprite = new Sprite({ visible: false })
  private sheet: { image: ImageData; raster: Raster } | undefined
  private surface: Surface | undefined

  /** The raster, blank. */
  open(width: number, height: number): Raster {
    if (!this.sheet) {
      const image = createSurface(1, 1).createImageData(width, height)
      this.sheet = { image, raster: new Raster(width, height, new Uint32Array(image.data.buffer)) }
    }
    this.sheet.raster.clear()
    return this.sheet.raster
  }

  show(): void {
    if (!this.sheet || this.sheet.raster.isBlank) return
    const { image, raster } = this.sheet
    const width = Math.min(raster.width, Math.ceil((raster.right - raster.left) / STEP) * STEP)
    const height = Math.min(raster.height, Math.ceil((raster.bottom - raster.top) / STEP) * STEP)
    const x = Math.min(raster.left, raster.width - width)
    const y = Math.min(raster.top, raster.height - height)
    if (this.surface?.canvas.width !== width || this.surface.canvas.height !== height) {
      this.dropTexture()
      this.surface = createSurface(width, height)
      this.sprite.texture = textureOf(this.surface.canvas)
    }
    this.surface.putImageData(image, -x, -y, x, y, width, height)
    this.sprite.texture.source.update()
    this.sprite.position.set(x, y)
    this.sprite.visible = true
  }

  release(): void {
    this.dropTexture()
    this.sheet = undefined
  }

  private dropTexture(): void {
    const { texture } = this.sprite
    this.sprite.texture = Texture.EMPTY
    if (this.surface) texture.destroy(true)
    this.surface = undefined
  }
}
