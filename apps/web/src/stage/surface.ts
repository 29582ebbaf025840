/**
 * A canvas to paint on. Pictures are baked on these and not on the GPU, so they work with either of
 * Pixi's renderers and outlive a lost graphics context.
 */
export type Surface = CanvasRenderingContext2D

export function createSurface(width: number, height: number): Surface {
  const canvas = document.createElement('canvas')
  canvas.width = width
  canvas.height = height
  // The hint keeps the canvas in main memory, where many small copies are cheapest.
  const surface = canvas.getContext('2d', { willReadFrequently: true })
  if (!surface) throw new Error('The browser has no memory left for another canvas.')
  surface.imageSmoothingEnabled = false
  return surface
}
