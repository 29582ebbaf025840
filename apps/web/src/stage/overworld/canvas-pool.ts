import type { Texture } from 'pixi.js'
import { createSurface, type Surface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'

/** A canvas and its texture. */
export interface PooledCanvas {
  readonly surface: Surface
  readonly texture: Texture
}

/** By size. Pixi keeps a trace of every texture that it has ever drawn, so canvases are used again. */
const spares = new Map<string, PooledCanvas[]>()

/** A blank canvas. Paint it before its texture is next drawn. */
export function takeCanvas(width: number, height = width): PooledCanvas {
  const spare = spares.get(`${width}x${height}`)?.pop()
  if (spare) {
    spare.surface.reset()
    spare.surface.imageSmoothingEnabled = false
    return spare
  }
  const surface = createSurface(width, height)
  return { surface, texture: textureOf(surface.canvas) }
}

export function returnCanvas(pooled: PooledCanvas): void {
  const { width, height } = pooled.surface.canvas
  const size = `${width}x${height}`
  // This frees the copy on the GPU, so the next picture is uploaded when it is first drawn.
  pooled.texture.source.unload()
  if (!spares.get(size)?.push(pooled)) spares.set(size, [pooled])
}
