/** The least that the stage shows, in logical pixels. A little under five plots high is allowed. */
const LANDSCAPE = { width: 480, height: 290 }
const PORTRAIT = { width: 320, height: 480 }

export interface PixelScale {
  /** Device pixels to a logical one: a whole number, so that nothing blurs. */
  readonly device: number
  /** CSS pixels to a logical one. */
  readonly css: number
  /** The canvas, which overhangs the window by less than one logical pixel. */
  readonly width: number
  readonly height: number
}

export function pixelScale(cssWidth: number, cssHeight: number, ratio: number): PixelScale {
  const width = Math.round(cssWidth * ratio)
  const height = Math.round(cssHeight * ratio)
  const least = width >= height ? LANDSCAPE : PORTRAIT
  const device = Math.max(1, Math.floor(Math.min(width / least.width, height / least.height)))
  return {
    device,
    css: device / ratio,
    width: Math.ceil(width / device),
    height: Math.ceil(height / device),
  }
}
