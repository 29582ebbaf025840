import { type Ink, ink, inks, luck, NO_INK, shaded, tone, wander } from '../pixels.ts'
import { createSurface, type Surface } from '../surface.ts'
import { DAWN } from './sky.ts'
import { summitOf, type Vista } from './vista.ts'

/** Each runs from the summit down into the haze. */
const FAR_RANGE = inks('#b498d4 #c8a0d0 #e0acc8 #f4bcbc')
const LIT = inks('#a888c8 #a888c8 #b494cc #d0a4c8')
const SHADED = inks('#5c60b4 #6468bc #8080cc #b098d0')
const [SNOW, SNOW_SHADE] = inks('#ffe8dc #a8acec')
const FAR_HILL = inks('#8ca0cc #6880bc #7c8cc4')
const WOODS = inks('#6ca8a4 #3c7488 #34607c')
const FIELD = inks('#c4e088 #94cc74 #6cb468 #4c9860 #38805c')
const GLINT = ink('#fff8d8')
/** Each peak's distance from the sun and its height, in summits. The nearest comes first. */
const PEAKS = [
  [1.75, 0.5],
  [-2.0, 0.42],
  [1.05, 1],
  [2.9, 0.72],
  [-1.35, 0.62],
  [4.1, 0.55],
  [-3.1, 0.7],
]

function rockAt(vista: Vista, x: number, y: number): Ink {
  const summit = summitOf(vista)
  const up = vista.horizon - y
  const haze = (1 - up / (summit * 0.62)) * 3.6
  for (const [offset, share] of PEAKS) {
    const across = x - vista.sun - offset * summit
    const down = share * summit - up
    if (down < -6) continue
    const slope = Math.abs(across) ** 0.93 * 1.12
    if (down < slope + wander(x / 9, 1) * 2.4 + wander(x / 3, 2) * 0.7) continue
    const spine = wander(down / 8, offset * 9) * (2 + down * 0.13)
    const gully = wander((across / (down + 14)) * 7 + wander(down / 5, 3) * 0.35, offset * 7)
    const facesSun = (across - spine) * Math.sign(offset) < 0
    const isLit = facesSun ? gully < 0.5 : gully < -0.78
    const isSnow = up > summit * (0.56 + gully * 0.13) + wander(x / 2.5, 4) * 2
    if (isSnow) return isLit ? SNOW : SNOW_SHADE
    return tone(isLit ? LIT : SHADED, haze, x, y)
  }
  const dip = Math.min(1, Math.abs(x - vista.sun) / summit)
  const ridge = summit * (0.2 + dip * 0.16 + wander(x / 26, 5) * 0.07 + wander(x / 7, 6) * 0.02)
  return up < ridge ? tone(FAR_RANGE, (1 - up / (summit * 0.4)) * 4, x, y) : NO_INK
}

/** The mountains, and the lake that mirrors the sky. */
export function drawMountains(vista: Vista): HTMLCanvasElement {
  const { width, height, horizon, ground, sun } = vista
  return shaded(width, height, (x, y) => {
    if (y <= horizon) return rockAt(vista, x, y)
    const near = (y - horizon) / (ground - horizon)
    const ripple = wander(x / (9 + near * 30) + luck(y) * 9, y)
    if (y % 2 && Math.abs(x - sun) < 9 + near * 16 + ripple * 15) return GLINT
    const level = 9.6 - near * 8 - Math.min(2, Math.abs(x - sun) / 80) + Number(ripple > 0.6)
    return tone(DAWN, level, x, y, 0.3)
  })
}

function block(surface: Surface, color: string, ...box: [number, number, number, number]): void {
  surface.fillStyle = color
  surface.fillRect(...(box.map(Math.round) as typeof box))
}

/** Its sunny side is towards `side`. */
function paintPine(surface: Surface, x: number, foot: number, tall: number, side: number): void {
  const tier = Math.max(3, Math.round(tall / 7))
  block(surface, '#2b2340', x - tall / 40, foot - 3, 1 + tall / 20, 5)
  for (let row = 0; row < tall * 0.92; row++) {
    const half = Math.round(row * 0.2 + ((row % tier) / tier) * (0.6 + row * 0.11))
    const y = foot - tall + row
    const lit = Math.round(half * (1 - (row % tier) / tier) * 0.9 + luck(row, x))
    block(surface, row % tier ? '#24585c' : '#1c4450', x - half, y, half * 2 + 1, 1)
    block(surface, '#48906c', side > 0 ? x + half + 1 - lit : x - half, y, lit, 1)
  }
}

function paintCottage(surface: Surface, x: number, foot: number, roof: string): void {
  block(surface, '#38805c', x - 1, foot, 19, 2)
  block(surface, '#f4e4d0', x, foot - 7, 6, 7)
  block(surface, '#b0a0c0', x + 6, foot - 7, 10, 7)
  block(surface, '#68443c', x + 12, foot - 15, 2, 4)
  for (let row = 0; row < 5; row++) {
    block(surface, roof, x + 2 - row * 0.7, foot - 12 + row, 13 + row * 1.4, 1)
    block(surface, '#f4e4d0', x + 3 - row * 0.6, foot - 11 + row, row * 1.2, 1)
  }
  block(surface, '#68443c', x + 2, foot - 4, 2, 4)
  for (const pane of [8, 12]) block(surface, '#ffe068', x + pane, foot - 5, 2, 2)
}

/** The shores that close in on the lake, with a village on the nearest. */
export function drawHills(vista: Vista): HTMLCanvasElement {
  const { width, height, horizon, ground, sun } = vista
  const depth = ground - horizon
  const out = (x: number, bay: number): number => Math.max(0, Math.abs(x - sun) - bay) / depth
  const fieldTop = (x: number): number =>
    horizon +
    depth * (0.62 - (1 - Math.exp(-out(x - 14, 10) * 0.9)) * 0.4 + Math.sin(x / 43) * 0.025)
  const lines = Array.from({ length: width }, (_, x) => ({
    far: Math.min(1, out(x, 36) * 1.3) ** 0.7,
    woods: Math.min(1, out(x + 12, depth * 0.75) * 1.5) ** 0.6,
    treetop: Math.abs((x % 5) - 2) * 1.6 + luck(Math.floor(x / 5)) * 4,
    field: fieldTop(x),
  }))
  const surface = createSurface(width, height)
  const land = shaded(width, height, (x, y) => {
    if (y < horizon - depth / 3) return NO_INK
    const { far, woods, treetop, field } = lines[x]
    const down = (y - horizon) / depth
    if (y >= field) {
      const fold = (y - field) / depth + Math.sin(x / 61 + y / 9) * 0.025
      const isTuft = luck(x >> 1, y) < 0.025
      return tone(FIELD, y < field + 2 ? 0 : 1 + fold * 8 + Number(isTuft), x, y)
    }
    const canopy = horizon + depth * (0.2 - woods * (0.23 + Math.sin(x / 37) * 0.04)) + treetop
    if (woods > 0 && y > canopy && down < 0.22 + woods * 0.4)
      return tone(WOODS, y < canopy + 1.5 ? 0 : 1.3 + ((y + treetop) % 9) / 7, x, y)
    const crest = horizon - far * depth * (0.14 + Math.sin(x / 29 + 1) * 0.04) + treetop / 4
    if (far > 0 && y > crest && down < far * 0.1)
      return tone(FAR_HILL, y < crest + 1 ? 0 : 2 + down * 9, x, y)
    return NO_INK
  })
  surface.drawImage(land, 0, 0)
  for (let tree = 0; tree < width / 11; tree++) {
    const x = Math.round(luck(tree, 8) * width)
    if (out(x, 0) < 1.35) continue
    const behind = (tree * 11) / width
    paintPine(
      surface,
      x,
      fieldTop(x) + 2 + behind * depth * 0.24,
      Math.round(depth * (0.14 + behind * 0.22)),
      Math.sign(sun - x),
    )
  }
  const roofs = ['#e44c4c', '#4468cc', '#e44c4c', '#ec9c34']
  roofs.forEach((roof, house) => {
    const x = Math.round(sun + depth * 0.5 + house * 20)
    paintCottage(surface, x, Math.round(fieldTop(x) + 5 + (house % 2) * 9), roof)
  })
  return surface.canvas
}
