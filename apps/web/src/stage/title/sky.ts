import { ink, inks, luck, NO_INK, shaded, tone } from '../pixels.ts'
import { summitOf, type Vista } from './vista.ts'

/** From the zenith down to the sun. */
export const DAWN = inks(
  '#2c3878 #30408c #3c54ac #4c6ccc #6c84dc #9494e4 #c0a0dc #e8a8c8 #ffb8ac #ffd0a0 #ffe8b0 #fff8d0',
)
const CLOUD = inks('#8c8cdc #b49cdc #e4a8cc #ffc4b0 #fff0c8')
const HAZE = inks('#fff0e000 #fff0e038 #fff0e068')
const [SUN, STAR] = [ink('#fffdf5'), ink('#c8d4fc')]

export function drawSky(vista: Vista): HTMLCanvasElement {
  const { width, height, horizon, sun } = vista
  const summit = summitOf(vista)
  const [sunY, radius] = [horizon - summit * 0.3, summit * 0.17]
  return shaded(width, Math.min(height, horizon + 1), (x, y) => {
    const fromSun = Math.sqrt((x - sun) ** 2 + (y - sunY) ** 2)
    if (fromSun < radius) return SUN
    const glow = Math.exp(-(fromSun - radius) / (summit * 0.75))
    const level = (y / horizon) ** 1.25 * 9.2 + glow * 3.6
    if (level < 3 && luck(x, y) < 0.0016 * (3 - level)) return STAR
    return tone(DAWN, level, x, y, 0.45)
  })
}

/** A long cloud with a flat base, which the low sun lights from below. */
export function drawCloud(width: number, seed: number): HTMLCanvasElement {
  const height = Math.round(width / 4.6)
  const lobes = Array.from({ length: 11 }, (_, lobe) => {
    const along = (lobe + 0.5) / 11
    const size = Math.sin(along * Math.PI) ** 1.6 * (0.45 + luck(lobe, seed) * 0.55)
    return { x: width * (0.06 + along * 0.88), radius: 3 + size * height * 0.56, lift: size * 0.3 }
  }).sort((one, other) => one.radius - other.radius)
  return shaded(width, height + 4, (x, y) => {
    if (y >= height) {
      const isStreak =
        y > height + 1 && Math.abs(x / width - 0.3 - luck(seed) * 0.4) < 0.2 - (y & 1) * 0.06
      return isStreak ? CLOUD[3] : NO_INK
    }
    for (const lobe of lobes) {
      const [across, down] = [(x - lobe.x) / 1.5, y - height * (1 - lobe.lift) + 1]
      if (Math.hypot(across, down) > lobe.radius) continue
      const isRim = Math.hypot(across + 0.8, down - 1.8) > lobe.radius
      return tone(CLOUD, 0.7 + (y / height) ** 2.2 * 3.9 + Number(isRim), x, y)
    }
    return NO_INK
  })
}

export const MIST_WIDTH = 320

/** A band of mist that repeats sideways. */
export function drawMist(height: number, seed: number): HTMLCanvasElement {
  return shaded(MIST_WIDTH, height, (x, y) => {
    const turn = (x / MIST_WIDTH) * Math.PI * 2
    const row = y >> 1
    const wisp =
      Math.sin(turn + seed + row * 0.5) * 0.5 + Math.sin(turn * 3 + luck(row, seed) * 6) * 0.4
    return tone(HAZE, Math.sin(((row * 2 + 1) / height) * Math.PI) * (1.7 + wisp), x, y, 0.2)
  })
}

export function drawBird(isUp: boolean): HTMLCanvasElement {
  const wing = isUp ? [2, 1, 0, 0] : [2, 1, 1, 2]
  return shaded(7, 3, (x, y) => (wing[Math.abs(x - 3)] === y ? ink('#3c3868') : NO_INK))
}
