// The light and the glitter that moments share.
import type { Cell } from '@tallgrass/areas'
import { type Ink, luck, shade, tone } from '../stage/pixels.ts'
import type { Surface } from '../stage/surface.ts'
import { arriving, between, type Frame } from './act.ts'

export const WHITE = '#fffdf5'
export const GOLD = '#ffe068'
export const INK = '#2b2340'

const TURN = Math.PI * 2
const RAYS = 14
/** So slow that, at twice the speed, a pixel changes about once a second. */
const RAY_MS = 3600

export function box(
  surface: Surface,
  color: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  surface.fillStyle = color
  surface.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height))
}

export function oval(
  surface: Surface,
  color: string,
  { x, y }: Cell,
  radiusX: number,
  radiusY: number,
): void {
  const rows = Math.round(radiusY)
  for (let row = -rows; row < rows; row++) {
    const half = Math.round(radiusX * Math.sqrt(1 - ((row + 0.5) / rows) ** 2))
    box(surface, color, Math.round(x) - half, y + row, half * 2, 1)
  }
}

/** A four-pointed glint. */
export function star(surface: Surface, color: string, x: number, y: number, reach: number): void {
  const [left, top, arm] = [x, y, reach].map(Math.round)
  box(surface, color, left - arm, top, arm * 2 + 1, 1)
  box(surface, color, left, top - arm, 1, arm * 2 + 1)
  if (arm > 2) box(surface, color, left - 1, top - 1, 3, 3)
  if (arm > 0) box(surface, WHITE, left, top, 1, 1)
}

/** Fills the theatre with a slow wheel of rays. `ramp` runs from dark to light, and `glow` up to 1. */
export function rays(
  surface: Surface,
  { t, width, height }: Frame,
  from: Cell,
  ramp: readonly Ink[],
  glow: number,
): void {
  const reach = Math.max(width, height) * 0.62
  shade(surface, (x, y) => {
    const across = x - from.x
    const down = y - from.y
    const near = Math.max(0, 1 - Math.sqrt(across * across + down * down) / reach)
    const isRay = ((Math.atan2(down, across) / TURN + 1) * RAYS + t / RAY_MS) % 1 < 0.45
    const level =
      (near * near * (ramp.length - 1.2) + (isRay ? 0.3 + Math.sin(near * 3) * 0.5 : 0) + 0.5) *
      glow
    return tone(ramp, level, x, y, 0.55)
  })
}

/** Glints that come and go around a point, each in its own time. */
export function twinkle(surface: Surface, t: number, around: Cell, radius: number): void {
  for (let index = 0; index < 12; index++) {
    const life = t / 1300 + luck(index)
    const angle = luck(index, Math.floor(life) + 1) * TURN
    const out = radius * (0.7 + luck(index, 9) * 0.7)
    const [x, y] = [around.x + Math.cos(angle) * out * 1.3, around.y + Math.sin(angle) * out * 0.8]
    star(surface, index % 2 ? GOLD : WHITE, x, y, Math.sin((life % 1) * Math.PI) * 3.6)
  }
}

/** Stars that fly out from a point, `since` milliseconds ago. */
export function burst(surface: Surface, since: number, from: Cell, radius: number): void {
  if (since < 0 || since > 900) return
  for (let index = 0; index < 28; index++) {
    const angle = (index / 28) * TURN
    const out = arriving(since, 0, 900) * radius * (0.5 + luck(index, 3) * 0.6)
    const [x, y] = [from.x + Math.cos(angle) * out, from.y + Math.sin(angle) * out]
    star(surface, index % 3 ? GOLD : WHITE, x, y, (1 - between(since, 200, 900)) * 5)
  }
}

/** One ball of white light that swells until `peak`, to hide a change, and then opens from within. */
export function bloom(surface: Surface, t: number, peak: number, at: Cell, radius: number): void {
  if (t < peak - 320 || t > peak + 360) return
  const outer = radius * (arriving(t, peak - 320, peak) + between(t, peak, peak + 360) * 0.6)
  const inner = radius * 1.66 * between(t, peak + 40, peak + 360)
  oval(surface, '#fffdf570', at, outer + 4, outer + 4)
  oval(surface, WHITE, at, outer, outer)
  surface.globalCompositeOperation = 'destination-out'
  oval(surface, WHITE, at, inner, inner)
  surface.globalCompositeOperation = 'source-over'
}

/** A round stone to stand on, in colours from light to dark. */
export function dais(surface: Surface, { x, y }: Cell, colors: readonly string[]): void {
  const [light, base, side, outline] = colors
  oval(surface, '#1c284848', { x, y: y + 7 }, 56, 12)
  for (const drop of [-3, 0, 3]) oval(surface, outline, { x, y: y + drop }, 47, 11)
  for (const drop of [0, 3]) oval(surface, side, { x, y: y + drop }, 46, 10)
  oval(surface, light, { x, y: y - 3 }, 46, 10)
  oval(surface, base, { x, y: y - 3 }, 42, 8)
  oval(surface, light, { x, y: y - 3 }, 34, 6)
  oval(surface, base, { x, y: y - 3 }, 32, 5)
}
