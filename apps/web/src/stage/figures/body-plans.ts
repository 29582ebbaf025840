import { limb, oval, placed, polygon, type Shape, union } from '@tallgrass/art/shapes'

/** Creatures are designed in a square of this many units, facing left, feet near the bottom. */
export const CREATURE_UNITS = 64

export type Point = readonly [x: number, y: number]

export interface BodyPlan {
  readonly head: readonly [x: number, y: number, radiusX: number, radiusY: number]
  readonly trunk: Shape
  readonly belly: Shape
  readonly farLimbs: Shape
  readonly nearLimbs: Shape
  /** Where wings and a tail are joined on. */
  readonly shoulder: Point
  readonly rump: Point
}

const BIPED: BodyPlan = {
  head: [28, 29, 14, 11.5],
  trunk: oval(31, 47, 11, 12),
  belly: oval(28, 49, 6.5, 7.5),
  farLimbs: union(oval(23, 59, 5.5, 3), limb([23, 44, 15, 46], 3, 2.5)),
  nearLimbs: union(oval(37, 59.5, 5.5, 3), limb([39, 44, 37, 50], 3, 2.6)),
  shoulder: [39, 41],
  rump: [41, 54],
}

const QUADRUPED: BodyPlan = {
  head: [22, 34, 13, 11],
  trunk: union(oval(34, 48, 15, 8.5), limb([27, 50, 26, 59], 4, 3), limb([44, 50, 46, 59], 5, 3)),
  belly: oval(24, 48, 4.5, 5),
  farLimbs: union(limb([22, 50, 18, 58], 3), limb([38, 50, 37, 58], 3)),
  nearLimbs: union(oval(25, 60.5, 4, 2), oval(45, 60.5, 4, 2)),
  shoulder: [35, 42],
  rump: [45, 46],
}

const ROUND: BodyPlan = {
  head: [29, 42, 18, 16],
  trunk: oval(30, 48, 16, 11),
  belly: oval(28, 54, 9, 4),
  farLimbs: union(oval(19, 59, 6, 3), limb([14, 46, 7, 41], 3)),
  nearLimbs: union(oval(38, 59.5, 6, 3), limb([43, 48, 47, 52], 3)),
  shoulder: [42, 38],
  rump: [44, 53],
}

const SERPENT: BodyPlan = {
  head: [24, 27, 13, 10],
  trunk: union(limb([28, 32, 25, 52], 6, 8), oval(32, 55, 15, 7)),
  belly: limb([24, 40, 23, 54], 3, 4.5),
  farLimbs: oval(38, 49, 9, 6),
  nearLimbs: limb([32, 43, 37, 47], 2.5, 1.5),
  shoulder: [32, 40],
  rump: [44, 54],
}

const BIRD: BodyPlan = {
  head: [25, 29, 12, 11],
  trunk: oval(31, 44, 14, 12),
  belly: oval(25, 47, 7, 7.5),
  farLimbs: union(
    limb([26, 54, 25, 60], 1.5),
    oval(23, 61, 4, 1.5),
    limb([35, 54, 35, 60], 1.5),
    oval(33, 61, 4, 1.5),
  ),
  nearLimbs: limb([36, 43, 44, 50], 5.5, 2),
  shoulder: [38, 38],
  rump: [43, 48],
}

export const BODY_PLANS: readonly BodyPlan[] = [BIPED, QUADRUPED, ROUND, SERPENT, BIRD]

/** Right-hand ears, about the point where they meet the head. */
export const EARS: readonly { readonly outer: Shape; readonly inner: Shape }[] = [
  { outer: polygon(-5, 1, 5, -11, 6, 4), inner: polygon(0, 0, 4, -6, 4, 2) },
  { outer: oval(2, -2, 5.5), inner: oval(2, -2, 2.8) },
  { outer: limb([0, 1, 4, -11], 2.5, 4), inner: limb([1, -2, 4, -11], 0.8, 1.8) },
  { outer: limb([1, 2, 9, 6], 3, 4), inner: placed(oval(0, 0, 2), 9, 6) },
]
