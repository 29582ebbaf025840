import { chain, oval, polygon, type Shape, union } from '@tallgrass/art/shapes'

/** Creatures are designed in a square of this many units, facing left, feet near the bottom. */
export const CREATURE_UNITS = 72

export type Point = readonly [x: number, y: number]

export interface Body {
  readonly head: readonly [x: number, y: number, radius: number]
  readonly trunk: Shape
  readonly belly: Shape
  readonly farLimbs: Shape
  readonly nearLimbs: Shape
  /** Where the near limbs grow out of the trunk, with no line between them. */
  readonly seam?: Shape
  /** Paws, wing tips or fins, which take a second colour. */
  readonly tips: Shape
  readonly shell?: Shape
  /** Where wings and a tail are joined on. */
  readonly shoulder: Point
  readonly rump: Point
}

/** As many numbers as `T` has. */
type Numbers<T> = { [Index in keyof T]: number }

/** Gives the numbers that lie between a hatchling's and a full-grown creature's. */
type Mix = <T extends number[]>(young: [...T], grown: Numbers<T>) => Numbers<T>

function beast(mix: Mix): Body {
  const [back] = mix([59], [49])
  return {
    head: mix([27, 48, 10.5], [20, 27, 9.5]),
    trunk: chain(
      ...mix([28, 52, 5, 32, 59, 6, 41, 59, 5.5], [22, 31, 5.5, 28, 46, 10, 48, 47, 7.5]),
    ),
    belly: chain(...mix([26, 54, 4, 27, 61, 4], [18, 33, 5, 21, 51, 6])),
    farLimbs: union(
      chain(...mix([28, 61, 2.6, 26, 65, 2.3, 25, 67, 2.4], [24, 50, 4, 19, 58, 2.6, 17, 66, 2.8])),
      chain(...mix([39, 61, 3, 39, 65, 2.3, 38, 67, 2.3], [44, 50, 5, 45, 60, 2.4, 42, 66, 2.7])),
    ),
    nearLimbs: union(
      chain(...mix([33, 61, 3, 33, 66, 2.4, 32, 68, 2.6], [31, 49, 5, 31, 61, 2.7, 29, 67.5, 3.2])),
      chain(
        ...mix([43, 60, 4, 45, 65, 2.4, 44, 68, 2.6], [49, 49, 6.5, 55, 60, 2.5, 53, 67.5, 3.1]),
      ),
    ),
    seam: (_, y) => y < back + 1,
    tips: (_, y) => y > 61 + (back - 49) / 2,
    shoulder: mix([38, 55], [35, 40]),
    rump: mix([45, 57], [53, 44]),
  }
}

function brawler(mix: Mix): Body {
  const [shoulderX, shoulderY] = mix([38, 55], [40, 34])
  return {
    head: mix([33, 44, 11], [29, 23, 9.5]),
    trunk: chain(...mix([34, 50, 5, 34, 55, 6, 35, 60, 7.5], [31, 26, 5, 33, 38, 10, 36, 52, 10])),
    belly: chain(...mix([32, 56, 3.5, 32, 61, 5], [29, 37, 5.5, 32, 54, 7])),
    farLimbs: union(
      chain(...mix([30, 55, 2.4, 26, 56, 2.2, 23, 54, 2.4], [26, 35, 4, 18, 43, 3.2, 11, 38, 4.4])),
      chain(...mix([31, 63, 3, 30, 67, 2.6, 27, 68, 2.2], [30, 53, 6, 25, 65, 3.6, 20, 67, 2.8])),
    ),
    nearLimbs: union(
      chain(
        ...mix([39, 55, 2.4, 41, 57, 2.3, 43, 58, 2.3], [41, 35, 4.6, 48, 42, 3.3, 42, 46, 4.2]),
      ),
      chain(
        ...mix([39, 63, 3.6, 40, 67, 2.8, 38, 68.5, 2.3], [42, 56, 6.5, 47, 66, 3.6, 43, 68, 2.8]),
      ),
    ),
    seam: union(
      oval(shoulderX - 2, shoulderY - 1, 5),
      oval(...mix([37, 60, 5, 3], [38, 52, 7, 4])),
    ),
    tips: union((_, y) => y > 65, oval(...mix([22, 54, 3], [10, 38, 6]))),
    shoulder: [shoulderX + 1, shoulderY],
    rump: mix([41, 63], [48, 57]),
  }
}

function bird(mix: Mix): Body {
  const [legs] = mix([66], [57])
  return {
    head: mix([31, 47, 10], [23, 23, 8.5]),
    trunk: chain(
      ...mix([32, 50, 5, 34, 57, 8.5, 41, 59, 5], [25, 26, 4.6, 30, 43, 11, 44, 50, 5.5]),
    ),
    belly: chain(...mix([29, 56, 4, 30, 61, 5], [21, 30, 4, 24, 47, 7.5])),
    farLimbs: union(
      chain(...mix([31, 63, 1.5, 31, 68, 1.2, 27, 69, 1.3], [28, 53, 3, 28, 67, 1.4, 22, 68, 1.6])),
      chain(
        ...mix([37, 63, 1.5, 38, 68, 1.2, 34, 69.5, 1.3], [37, 53, 3.4, 39, 68, 1.4, 33, 69, 1.6]),
      ),
    ),
    nearLimbs: polygon(
      ...mix(
        [37, 56, 39, 53, 47, 48, 51, 49, 48, 52, 51, 54, 47, 56, 48, 59, 43, 60, 39, 60],
        [33, 42, 37, 25, 50, 13, 68, 10, 59, 21, 66, 23, 55, 30, 60, 35, 47, 39, 40, 47],
      ),
    ),
    seam: oval(...mix([37, 58, 3], [34, 44, 5])),
    tips: union((_, y) => y > legs, oval(...mix([52, 52, 6, 9], [66, 22, 14, 22]))),
    shoulder: mix([38, 54], [36, 38]),
    rump: mix([43, 61], [47, 53]),
  }
}

function serpent(mix: Mix): Body {
  return {
    head: mix([30, 45, 10], [24, 23, 9.5]),
    trunk: chain(
      ...mix(
        [32, 48, 4, 33, 55, 5, 30, 62, 5.5, 34, 65, 5, 40, 65, 4.4, 45, 63, 3],
        [27, 26, 5, 33, 37, 6, 24, 52, 7.5, 27, 62, 8, 41, 63, 7, 51, 57, 5],
      ),
    ),
    belly: chain(
      ...mix(
        [29, 52, 3, 29, 56, 3, 26, 63, 4, 32, 70, 3, 42, 71, 3],
        [23, 30, 3, 28, 37, 4, 19, 52, 6, 23, 66, 6, 44, 71, 4],
      ),
    ),
    farLimbs: chain(...mix([29, 57, 2, 25, 57, 2.2, 22, 55, 1], [25, 45, 3, 16, 44, 4, 9, 37, 1])),
    nearLimbs: chain(
      ...mix([35, 59, 2, 38, 59, 2.4, 42, 57, 1], [31, 48, 2.6, 39, 49, 4.4, 48, 44, 1]),
    ),
    seam: oval(...mix([33, 59, 3], [29, 48, 4])),
    tips: union(oval(...mix([22, 55, 3], [10, 39, 7])), oval(...mix([42, 57, 3], [47, 45, 6]))),
    shoulder: mix([36, 54], [37, 38]),
    rump: mix([45, 63], [52, 56]),
  }
}

function tumbler(mix: Mix): Body {
  return {
    head: mix([34, 56, 11.5], [32, 36, 13]),
    trunk: oval(...mix([35, 59, 11, 8], [35, 50, 17, 16])),
    belly: oval(...mix([32, 66, 7, 4], [31, 56, 11, 9])),
    farLimbs: union(
      chain(...mix([25, 60, 2.4, 22, 59, 2.3, 20, 57, 2], [21, 44, 5, 12, 48, 4, 9, 40, 5.5])),
      oval(...mix([28, 68, 4.4, 2.4], [24, 66, 7, 3.6])),
    ),
    nearLimbs: union(
      chain(...mix([44, 62, 2.4, 47, 63, 2.3, 48, 64, 2], [47, 45, 5, 54, 50, 4.2, 53, 57, 5.5])),
      oval(...mix([40, 68.5, 4.4, 2.4], [43, 67, 7, 3.6])),
    ),
    seam: oval(...mix([42, 61, 3], [44, 43, 6])),
    tips: union(
      (_, y) => y > 65,
      oval(...mix([19, 57, 2], [8, 39, 7])),
      oval(...mix([50, 65, 2], [55, 59, 7])),
    ),
    shoulder: mix([43, 55], [46, 41]),
    rump: mix([45, 63], [50, 60]),
  }
}

function crawler(mix: Mix): Body {
  const [domeX, domeY, wide, tall] = mix([40, 60, 10, 10], [41, 55, 19, 21])
  const dome = oval(domeX, domeY, wide, tall)
  return {
    head: mix([26, 56, 9.5], [17, 47, 9.5]),
    trunk: chain(...mix([28, 60, 5, 42, 61, 5.5], [20, 51, 6, 48, 55, 8.5])),
    belly: oval(...mix([28, 67, 7, 3], [23, 61, 10, 5])),
    farLimbs: chain(...mix([28, 63, 2.6, 25, 67, 2.5], [24, 56, 4.5, 18, 65.5, 4])),
    nearLimbs: union(
      chain(...mix([36, 64, 2.8, 35, 68, 2.7], [34, 59, 5, 32, 66.5, 4.4])),
      chain(...mix([45, 64, 2.8, 46, 68, 2.7], [52, 59, 5, 54, 66.5, 4.4])),
    ),
    seam: (_, y) => y < 62,
    tips: (_, y) => y > 66,
    shell: (x, y) => dome(x, y) && y < domeY + 3 - ((x - domeX) / wide) ** 2 * 3,
    shoulder: mix([41, 53], [42, 38]),
    rump: mix([48, 62], [55, 56]),
  }
}

function wisp(mix: Mix): Body {
  const [hem] = mix([61], [56])
  return {
    head: mix([33, 45, 10.5], [31, 25, 10]),
    trunk: polygon(
      ...mix(
        [30, 51, 38, 51, 40, 57, 45, 63, 41, 62, 39, 66, 35, 63, 31, 66, 29, 62, 25, 63, 29, 57],
        [27, 31, 37, 31, 39, 42, 55, 61, 46, 59, 43, 67, 35, 61, 27, 67, 24, 59, 17, 61, 27, 42],
      ),
    ),
    belly: chain(...mix([33, 55, 1.5, 33, 61, 2], [31, 36, 3, 32, 58, 3.4])),
    farLimbs: chain(
      ...mix([30, 56, 1.6, 25, 56, 2.4, 22, 53, 1.4], [27, 37, 2, 17, 42, 4.4, 9, 35, 1.2]),
    ),
    nearLimbs: chain(
      ...mix([38, 56, 1.6, 43, 57, 2.4, 46, 56, 1.4], [37, 37, 2, 46, 44, 4.4, 55, 47, 1.2]),
    ),
    seam: oval(...mix([36, 56, 3], [35, 37, 4])),
    tips: union((_, y) => y > hem, oval(...mix([21, 53, 3], [10, 37, 7]))),
    shoulder: mix([39, 53], [38, 35]),
    rump: mix([41, 61], [47, 56]),
  }
}

const PLANS = { beast, brawler, bird, serpent, tumbler, crawler, wisp }

export type Plan = keyof typeof PLANS

/** `growth` runs from 0 for a hatchling to 1 for a full-grown creature. */
export function bodyOf(plan: Plan, growth: number): Body {
  return PLANS[plan](<T extends number[]>(young: [...T], grown: Numbers<T>) => {
    return young.map((start, index) => start + (grown[index] - start) * growth) as Numbers<T>
  })
}
