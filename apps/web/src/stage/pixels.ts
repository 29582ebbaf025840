// Pictures that are worked out pixel by pixel.
import { createSurface, type Surface } from './surface.ts'

/** A colour as a canvas stores it. */
export type Ink = number
export type Shader = (x: number, y: number) => Ink

export const NO_INK: Ink = 0

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]

/** From `#rrggbb` or `#rrggbbaa`. */
export function ink(color: string): Ink {
  const [red, green, blue, alpha] = [1, 3, 5, 7].map((at) =>
    Number.parseInt(color.slice(at, at + 2) || 'ff', 16),
  )
  return (alpha << 24) | (blue << 16) | (green << 8) | red
}

export function inks(colors: string): Ink[] {
  return colors.split(' ').map(ink)
}

/** The ink at a level along a ramp. `seam` is the share of each step that is dithered into the next. */
export function tone(ramp: readonly Ink[], level: number, x: number, y: number, seam = 0.4): Ink {
  const step = Math.floor(level + (BAYER[(y & 3) * 4 + (x & 3)] / 16 - 0.5) * seam)
  return ramp[Math.max(0, Math.min(ramp.length - 1, step))]
}

/** Replaces all that is on a surface. */
export function shade(surface: Surface, shader: Shader): void {
  const { width, height } = surface.canvas
  const image = surface.createImageData(width, height)
  const pixels = new Int32Array(image.data.buffer)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = shader(x, y)
  }
  surface.putImageData(image, 0, 0)
}

export function shaded(width: number, height: number, shader: Shader): HTMLCanvasElement {
  const surface = createSurface(Math.max(1, width), Math.max(1, height))
  shade(surface, shader)
  return surface.canvas
}

/** A fixed scatter in [0, 1), so that a picture is the same each time it is painted. */
export function luck(index: number, salt = 0): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b)
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24
}

/** A line that wanders between -1 and 1, and turns at each whole number. */
export function wander(along: number, salt = 0): number {
  const whole = Math.floor(along)
  const from = luck(whole, salt)
  return (from + (luck(whole + 1, salt) - from) * (along - whole)) * 2 - 1
}
