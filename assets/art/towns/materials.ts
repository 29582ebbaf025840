import { noise } from '../../../packages/art/src/noise.ts'

/** A colour for each pixel of a surface, counted from its own top left corner. */
export type Material = (x: number, y: number) => string

const RAMPS = ['wCfedk', 'Ppqouk', 'Oo', 'HGgm', 'Llmnk', 'Aazck', 'SRrxu', 'Bbc', 'Yyo', 'Vvc']

/** The next colour down its ramp, for the side of anything that is turned from the light. */
export function darker(color: string): string {
  const ramp = RAMPS.find((each) => each.slice(0, -1).includes(color))
  return ramp ? ramp[ramp.indexOf(color) + 1] : color
}

export function plaster([base, fleck]: string): Material {
  return (x, y) => (noise(x >> 1, y, 3) % 31 === 0 ? fleck : base)
}

export function clapboard([light, base, dark]: string): Material {
  return (_, y) => [light, base, base, dark][y & 3]
}

export function planks([light, base, dark]: string): Material {
  return (x, y) => (x % 5 === 4 ? dark : x % 5 === 0 && noise(x, y >> 2) % 3 > 0 ? light : base)
}

export function masonry([light, base, dark]: string, width = 8, height = 4): Material {
  return (x, y) => {
    const row = Math.floor(y / height)
    const along = x + (row % 2) * (width >> 1)
    if (y % height === height - 1 || along % width === width - 1) return dark
    const isPale = noise(Math.floor(along / width), row, 2) % 5 === 0
    return isPale || (y % height === 0 && along % width < width - 3) ? light : base
  }
}

export function logs([light, base, dark]: string): Material {
  return (x, y) =>
    y % 5 === 2 && noise(x >> 2, y) % 4 === 0 ? dark : [light, base, base, base, dark][y % 5]
}

export function shingles([light, base, dark]: string): Material {
  return (x, y) => {
    const along = (x + (y & 4 ? 3 : 0)) % 6
    if (y % 4 === 3 || (y % 4 === 2 && along === 0)) return dark
    return y % 4 === 0 && along > 0 && along < 4 ? light : base
  }
}

export function pantiles([light, base, dark]: string): Material {
  return (x, y) => (y % 6 === 5 && x % 4 > 0 ? dark : [dark, light, base, base][x % 4])
}

export function tin([light, base, dark]: string): Material {
  return (x) => [light, base, base, dark][x % 4]
}

export function thatch([light, base, dark]: string): Material {
  return (x, y) => {
    const down = (y + (noise(x, 1) % 2)) % 8
    if (down === 7) return dark
    const straw = noise(x, y >> 2, 5) % 6
    return straw === 0 && down > 3 ? dark : straw > 2 && down < 4 ? light : base
  }
}

export function glazing([light, base, bar]: string): Material {
  return (x, y) => (x % 7 === 0 || y % 8 === 7 ? bar : (x + y) % 19 < 3 ? light : base)
}

export const SNOW: Material = (x, y) => (noise((x + y * 3) >> 2, y, 9) % 23 === 0 ? 'C' : 'w')

export const TURF: Material = (x, y) => {
  if (noise(x, y, 4) % 83 === 0) return 'V'
  const tuft = (y + [0, 1, 2, 1][x & 3] + (noise(x >> 2, 6) % 2)) % 6
  return 'Llllmm'[tuft]
}
