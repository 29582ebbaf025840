import type { Texture } from 'pixi.js'
import { createSurface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'
import { Raster } from './raster.ts'

/** A raster, and the one texture that shows it. */
export class PixelSheet {
  readonly raster: Raster
  readonly texture: Texture
  private readonly context: CanvasRenderingContext2D
  private readonly image: ImageData

  constructor(width: number, height: number) {
    this.context = createSurface(width, height)
    this.image = this.context.createImageData(width, height)
    this.raster = new Raster(width, height, new Uint32Array(this.image.data.buffer))
    this.texture = textureOf(this.context.canvas)
  }

  /** Puts this picture, and nothing else, in the raster. */
  copy({ source, frame }: Texture, left: number, top: number): void {
    const { context, image } = this
    const { x, y, width, height } = frame
    context.clearRect(0, 0, image.width, image.height)
    context.drawImage(source.resource, x, y, width, height, left, top, width, height)
    image.data.set(context.getImageData(0, 0, image.width, image.height).data)
  }

  upload(): void {
    this.context.putImageData(this.image, 0, 0)
    this.texture.source.update()
  }

  release(): void {
    this.texture.destroy(true)
  }
}
