import { type Ink, inks, luck, NO_INK, shaded } from '../pixels.ts'

/** How many pictures a gust takes to cross one tile. */
export const SWAYS = 8
export const GRASS = { width: 144, height: 56 }

/** Each is a blade's tip, its lit side, its other side and its root. */
const RAMPS = {
  sunlit: inks('#f0f0a0 #a8dc6c #62b05c #2c7c48'),
  shaded: inks('#62b05c #38884c #246444 #1c4c40'),
  dark: inks('#2c7c48 #1c5440 #184038 #14302c'),
}
const FLOWERS = inks('#fffdf5 #ff9480 #ffe068')

export type Rank = keyof typeof RAMPS

export function rootColor(rank: Rank): Ink {
  return RAMPS[rank][3]
}

/** A tile of tall grass that repeats sideways, with a gust at one point of its way across. */
export function drawGrass(rank: Rank, sway: number): HTMLCanvasElement {
  const { width, height } = GRASS
  const [tip, lit, side, root] = RAMPS[rank]
  const pixels = new Int32Array(width * height).fill(NO_INK).fill(root, width * (height - 22))
  const put = (x: number, y: number, color: Ink): void => {
    pixels[y * width + ((Math.round(x) + width) % width)] = color
  }
  for (let row = 0; row < 3; row++) {
    for (let x = row; x < width; x += 4) {
      const chance = (salt: number): number => luck(x + row * width, salt + rank.length * 3)
      const foot = height - 17 + row * 8
      const length = 20 + Math.floor(chance(0) * 17)
      const gust = Math.sin((x / width - sway / SWAYS) * Math.PI * 2)
      const bend = (chance(1) - 0.4) * 16 + gust * 2.2
      for (let rise = 0; rise < length; rise++) {
        const share = rise / length
        const left = x + bend * share * share
        const thickness = Math.min(3, Math.ceil((length - rise) / 6))
        const face = share > 0.78 ? tip : share > 0.3 ? lit : side
        for (let across = 0; across < thickness; across++)
          put(left + across, foot - rise, across === 2 ? (share > 0.3 ? side : root) : face)
      }
      if (rank !== 'sunlit' || chance(2) > 0.07) continue
      for (const step of [-1, 1]) {
        put(x + bend + step, foot - length, FLOWERS[x % 2])
        put(x + bend, foot - length + step, FLOWERS[x % 2])
      }
      put(x + bend, foot - length, FLOWERS[2])
    }
  }
  return shaded(width, height, (x, y) => pixels[y * width + x])
}
