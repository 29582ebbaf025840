import { Bitmap, type Ink } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'
import { GRIT, scatter } from '../ground.ts'

// Each pattern is 32 pixels square, in the three colours of the ground.

/** Light along the top and left of a slab, and a joint along the other two sides. */
function slab(across: number, down: number, width: number, height: number): string {
  if (across === width - 1 || down === height - 1) return 'g'
  return across === 0 || down === 0 ? 'H' : 'G'
}

function planks(x: number, y: number): string {
  const along = (x + [0, 19, 8, 26][y >> 3]) % 32
  if (y % 8 === 7 || along === 31) return 'g'
  if (y % 8 === 0) return 'H'
  const grain = noise(along >> 3, y, 3)
  return y % 8 > 1 && y % 8 < 6 && grain % 7 === 0 && along % 8 > 1 ? 'H' : 'G'
}

function flags(x: number, y: number): string {
  const across = (x + (y & 16) / 2) % 16
  const isWorn = [across, 14 - across].includes(0) && [0, 14].includes(y % 16)
  if (isWorn) return 'g'
  return noise(x >> 1, y, 4) % 41 === 0 ? 'g' : slab(across, y % 16, 16, 16)
}

function gritty(): Ink {
  const floor = new Bitmap(32, 32)
  for (const tile of [0, 1, 2, 3]) {
    floor.stamp(
      scatter(new Bitmap(16, 16).fill('G'), GRIT, tile + 2),
      (tile & 1) * 16,
      (tile >> 1) * 16,
    )
  }
  return (x, y) => floor.at(x, y)
}

function cracked(): Ink {
  const floor = new Bitmap(32, 32).fill(flags)
  floor.line(4, 0, 7, 5, 'g').line(7, 5, 5, 9, 'g').line(7, 5, 11, 7, 'g')
  floor.line(22, 24, 17, 27, 'g').line(17, 27, 16, 30, 'g').rect(20, 27, 3, 3, 'g')
  floor.rect(28, 15, 5, 1, 'm').rect(30, 14, 2, 1, 'l').rect(31, 12, 1, 2, 'm')
  return (x, y) => floor.at(x, y)
}

/** Six-sided columns of basalt, seen from above. */
function basalt(x: number, y: number): string {
  const across = Math.abs(((x + (y & 16) / 2) % 16) - 8)
  const down = (y % 16) - Math.round(across / 2)
  if (down === 0 || (across === 8 && down > 0) || (across === 0 && down < 0)) return 'g'
  if (down < 0) return 'G'
  return down === 1 ? 'H' : noise(x, y, 8) % 97 === 0 ? 'z' : 'G'
}

export const FLOORINGS: Readonly<Record<string, Ink>> = {
  planks,
  flags,
  grit: gritty(),
  broken: cracked(),
  embers: basalt,
  boards: (x, y) => {
    const along = (y + [0, 13, 22, 6, 27, 17, 3, 10][x >> 2]) % 32
    if (along === 31 || (x % 4 === 3 && along % 16 < 15)) return 'g'
    return x % 4 === 0 && along < 12 ? 'H' : 'G'
  },
  parquet: (x, y) => {
    const [along, across] = (x ^ y) & 8 ? [x, y] : [y, x]
    if (across % 4 === 3 || along % 8 === 7) return 'g'
    return (x ^ y) & 8 && across % 4 === 0 ? 'H' : 'G'
  },
  tiles: (x, y) =>
    (x % 16) + (y % 16) === 6 && x % 16 > 1 && y % 16 > 1 ? 'H' : slab(x % 16, y % 16, 16, 16),
  checks: (x, y) => {
    if ((x ^ y) & 8) return 'H'
    return x % 8 === 7 || y % 8 === 7 ? 'g' : 'G'
  },
  diamonds: (x, y) => {
    const reach = Math.abs((x % 16) - 8) + Math.abs((y % 16) - 8)
    if (reach === 8) return 'g'
    return reach < 8 ? 'H' : 'G'
  },
  plates: (x, y) => {
    if ([2, 12].includes(x % 16) && [2, 12].includes(y % 16)) return 'g'
    const isTread = (x ^ y) & 16 && x % 16 > 3 && x % 16 < 11 && [5, 7, 9].includes(y % 16)
    return isTread ? 'g' : slab(x % 16, y % 16, 16, 16)
  },
  mosaic: (x, y) => {
    if (x % 8 === 7 || y % 8 === 7) return 'g'
    return noise(x >> 3, y >> 3, 6) % 3 === 0 ? 'G' : 'H'
  },
  lawn: (x, y) => {
    if (noise(x, y >> 1, 7) % 19 === 0) return x & 16 ? 'g' : 'G'
    return x & 16 ? 'G' : 'H'
  },
  rings: (x, y) => {
    const reach = Math.round(Math.hypot(x - 15.5, y - 15.5))
    if (reach === 15 || reach < 2) return 'g'
    return reach === 14 || reach === 7 || reach > 19 ? 'H' : 'G'
  },
  mats: (x, y) => {
    if (y % 16 === 15 || (x + (y & 16)) % 32 === 31) return 'g'
    return y % 16 === 0 || (x % 2 === 0 && y % 4 > 0) ? 'H' : 'G'
  },
}
