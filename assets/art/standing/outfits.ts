import { chain, limb, oval, overlap, polygon, union } from '../../../packages/art/src/shapes.ts'
import { type Build, SHOULDERS, symmetric, torsoOf } from './bodies.ts'
import { band, type Cloth, rampOf } from './cloth.ts'

export interface Colors {
  readonly hair: string
  readonly hat: string
  readonly top: string
  readonly legs: string
  readonly trim: string
}

type Tailor = (cloth: Cloth, build: Build, colors: Colors) => void

const NECK = SHOULDERS - 3

const belt: Tailor = (cloth, build) => {
  cloth.mark(overlap(torsoOf(build), band(build.hips - 2, build.hips)), 'u')
  cloth.mark(oval(-1, build.hips - 1, 1.4), 'Y')
}

const collar: Tailor = (cloth, _, { trim }) => {
  cloth.part(
    polygon(
      -5,
      NECK - 1,
      -1,
      NECK + 2,
      5,
      NECK - 1,
      5,
      NECK + 2,
      2,
      NECK + 4,
      -1,
      NECK + 2.5,
      -3,
      NECK + 4,
      -5,
      NECK + 2,
    ),
    trim,
  )
}

const shirt: Tailor = (cloth, build, { top }) => {
  const { waist, hips } = build
  cloth.part(torsoOf(build), top).part(oval(-0.5, NECK, 2.6, 2.4), 'S')
  cloth.mark(limb([waist - 1, hips - 6, 0.5, hips - 3.5], 0.5), rampOf(top)[2])
}

function skirt(cloth: Cloth, { waist, hips }: Build, hem: number, colors: Colors): void {
  const flare = waist + 3 + (hem - hips) / 4
  const shape = symmetric(waist, hips - 4, waist + 2, hips - 1, flare, hem - 1, flare - 3, hem + 1)
  cloth.part(shape, colors.top)
  for (const pleat of [-0.5, 0.05, 0.55]) {
    const fold = limb([pleat * waist, hips, pleat * flare, hem], 0.3, 0.8)
    cloth.mark(overlap(shape, fold), rampOf(colors.top)[2])
  }
  cloth.mark(
    overlap(shape, (x, y) => !shape(x, y + 2)),
    colors.trim,
  )
  cloth.part(symmetric(waist, hips - 5, waist + 0.5, hips - 3), colors.trim)
}

/** Two open halves over an undershirt, down to a hem. */
function openCoat(cloth: Cloth, build: Build, hem: number, { top }: Colors): void {
  const { chest, waist, hips } = build
  const flare = waist + 1.5 + (hem - hips) / 4
  const whole = union(torsoOf(build), symmetric(waist + 1, hips - 5, flare, hem))
  const gap = (y: number): number => 2.6 + Math.max(y - hips, 0) / 7
  cloth.part(
    overlap(whole, (x, y) => Math.abs(x + 0.5) > gap(y)),
    top,
  )
  for (const side of [-1, 1]) {
    cloth.mark(limb([side * (chest - 1.5), NECK + 3, side * 3.5, NECK + 8], 0.5), rampOf(top)[2])
    if (hem < hips + 6) continue
    cloth.mark(limb([side * 5, hips + 2.5, side * 7, hips + 2.5], 0.5), rampOf(top)[3])
  }
}

export const OUTFITS = {
  shirt: (cloth, build, colors) => {
    shirt(cloth, build, colors)
    cloth.mark(overlap(torsoOf(build), band(NECK + 7, NECK + 9)), colors.trim)
  },
  uniform: (cloth, build, colors) => {
    shirt(cloth, build, colors)
    belt(cloth, build, colors)
    collar(cloth, build, colors)
    for (let y = NECK + 6.5; y < build.hips - 2; y += 3) cloth.mark(oval(-0.5, y, 0.6), colors.trim)
    cloth.mark(oval(3, NECK + 7, 1.4), colors.trim)
  },
  jacket: (cloth, build, colors) => {
    shirt(cloth, build, { ...colors, top: colors.trim })
    belt(cloth, build, colors)
    openCoat(cloth, build, build.hips + 1, colors)
    collar(cloth, build, { ...colors, trim: colors.top })
  },
  coat: (cloth, build, colors) => {
    shirt(cloth, build, { ...colors, top: colors.trim })
    belt(cloth, build, colors)
    openCoat(cloth, build, build.hips + 13, colors)
    collar(cloth, build, { ...colors, trim: colors.top })
  },
  apron: (cloth, build, colors) => {
    const { waist, hips } = build
    shirt(cloth, build, colors)
    cloth.part(
      symmetric(3, NECK + 5, 3, hips - 5, waist + 1, hips - 3, waist + 1, hips + 9),
      colors.trim,
    )
    cloth.part(symmetric(2, hips + 1, 2, hips + 4), colors.trim)
  },
  dress: (cloth, build, colors) => {
    shirt(cloth, build, colors)
    skirt(cloth, build, build.hips + (build.soles - build.hips) * 0.4, colors)
    collar(cloth, build, colors)
  },
  gown: (cloth, build, colors) => {
    shirt(cloth, build, colors)
    skirt(cloth, build, build.soles - 3, colors)
    collar(cloth, build, colors)
  },
  overalls: (cloth, build, colors) => {
    const { waist, hips } = build
    shirt(cloth, build, colors)
    cloth.part(
      symmetric(4, NECK + 7, 4, hips - 6, waist + 0.5, hips - 4, waist + 1, hips + 1),
      colors.legs,
    )
    for (const x of [-3.5, 3.5]) {
      cloth.mark(limb([x, NECK + 1, x, NECK + 7], 0.7), rampOf(colors.legs)[1])
      cloth.mark(oval(x, NECK + 8.5, 0.7), 'Y')
    }
  },
  robe: (cloth, build, colors) => {
    shirt(cloth, build, colors)
    skirt(cloth, build, build.soles - 4, colors)
    cloth.part(limb([4, NECK + 1, 1 - build.waist, build.hips - 5], 1.4), colors.trim)
  },
  gi: (cloth, build, colors) => {
    const { waist, hips } = build
    cloth.part(
      union(torsoOf(build), symmetric(waist + 1, hips - 2, waist + 2, hips + 4)),
      colors.top,
    )
    cloth.part(polygon(-3.5, NECK - 1, 3, NECK - 1, -0.5, NECK + 8), 'S')
    cloth.part(
      union(
        symmetric(waist + 0.5, hips - 3, waist + 1, hips - 1),
        limb([-1, hips - 2, -3, hips + 5], 0.9),
        limb([0, hips - 2, 2, hips + 5], 0.9),
      ),
      'k',
    )
  },
  bare: (cloth, build) => {
    cloth.part(overlap(torsoOf(build), band(0, build.hips - 1)), 'S')
    cloth.mark(
      union(limb([-4, NECK + 7.5, -2, NECK + 7.5], 0.5), limb([1, NECK + 7.5, 4, NECK + 7.5], 0.5)),
      's',
    )
    cloth.mark(oval(-0.5, build.hips - 4.5, 0.6), 's')
  },
} satisfies Record<string, Tailor>

/** Drawn behind the body. */
export const BACKS = {
  pack: (cloth, { chest, hips }) => {
    cloth.part(limb([chest + 1, SHOULDERS + 1, chest + 1, hips - 6], 5.5), 'Yy')
  },
  cape: (cloth, { soles }, { hat }) => {
    const cape = polygon(
      -8,
      NECK,
      8,
      NECK,
      14,
      36,
      22,
      soles - 11,
      15,
      soles - 9,
      12,
      soles - 5,
      2,
      soles - 8,
      -13,
      soles - 6,
      -12,
      36,
    )
    cloth.part(cape, hat)
    cloth.mark(overlap(cape, symmetric(6, NECK + 4, 10, soles)), rampOf(hat)[2])
    cloth.mark(limb([11, 38, 15, soles - 10], 0.4, 0.8), rampOf(hat)[2])
  },
  mane: (cloth, _, { hair }) => {
    cloth.part(
      polygon(-9, 10, 8, 10, 11, 22, 15, 35, 11, 33, 10, 39, 0, 34, -9, 37, -11, 31, -10, 22),
      hair,
    )
    cloth.mark(limb([8, 18, 11, 31], 0.5), rampOf(hair)[2])
  },
  ponytail: (cloth, _, { hair, trim }) => {
    cloth
      .part(chain(7, 5, 2.5, 13, 8, 3.6, 14, 17, 3, 12, 27, 0.8), hair)
      .part(oval(7.5, 5.5, 2), trim)
  },
  scarf: (cloth, _, { trim }) => {
    cloth.part(chain(2, NECK, 2.4, 10, NECK - 2, 2, 15, NECK + 1, 2, 21, NECK - 2, 1.2), trim)
  },
  tails: (cloth, _, { hair, trim }) => {
    for (const side of [-1, 1]) {
      const x = side * 11 - 0.5
      cloth.part(union(oval(x, 15, 2.8, 4), limb([x, 16, x + side * 1.5, 22], 2.6, 0.7)), hair)
      cloth.part(oval(x - side * 1.5, 11, 1.8), trim)
    }
  },
} satisfies Record<string, Tailor>
