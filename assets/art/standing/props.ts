import { picture } from '../../../packages/art/src/bitmap.ts'
import { limb, oval, overlap, polygon, union } from '../../../packages/art/src/shapes.ts'
import { FURTHER_PROPS } from '../cast/standing-props.ts'
import type { Cloth } from './cloth.ts'

const BALL = picture(`
  ..kkk..
  .kRrrk.
  kRrrrxk
  kkkwkkk
  kwwkwfk
  .kwffk.
  ..kkk..`)

const FLASK = picture(`
  ..wAf..
  ..wAf..
  ..wAf..
  .wAAAf.
  wLLLllm
  wLwLllm
  .lllmm.`)

const FLAME = picture(`
  ...r...
  ..rr...
  ..ryr.r
  r.ryrrr
  rryYyyr
  ryYYYyr
  ryYwYyr
  .ryYyr.`)

const STAR = picture(`
  ...w...
  ...w...
  ..wYY..
  wwYwYYy
  ..YYy..
  ...y...
  ...y...`)

/** Each is drawn about the hand that holds it. */
export const PROPS = {
  ...FURTHER_PROPS,
  ball: (cloth, x, y) => cloth.stamp(BALL, x - 4, y - 7),
  flask: (cloth, x, y) => cloth.stamp(FLASK, x - 4, y - 8),
  flame: (cloth, x, y) => cloth.stamp(FLAME, x - 4, y - 11),
  wand: (cloth, x, y) =>
    cloth.part(limb([x, y - 17, x, y + 26], 0.8), 'Cf').stamp(STAR, x - 4, y - 22),
  stick: (cloth, x, y) => cloth.part(union(limb([x, y - 3, x, 70], 1), oval(x, y - 4, 2)), 'ou'),
  rod: (cloth, x, y) =>
    cloth
      .part(limb([x + 1, y + 9, x - 3, 3], 1, 0.6), 'Oo')
      .mark(limb([x - 3.5, 2.5, x - 6.5, 6], 0.5), 'C')
      .mark(limb([x - 6.5, 6, x - 6.5, 16], 0.4), 'C')
      .part(oval(x - 6.5, 18, 1.6, 2.2), 'rx'),
  net: (cloth, x, y) => {
    const hoop = oval(x - 1, 9, 4, 5.5)
    const mesh = overlap(hoop, (across, down) => (Math.floor(across) + Math.floor(down)) % 2 === 0)
    return cloth
      .part(union(limb([x, y + 14, x - 1, 14], 0.9), oval(x - 1, 9, 5.2, 6.7)), 'Oo')
      .mark(hoop, 'w')
      .mark(mesh, 'f')
  },
  book: (cloth, x, y) =>
    cloth
      .part(polygon(x - 4, y - 8, x + 4, y - 8, x + 4, y + 2, x - 4, y + 2), 'rx')
      .mark(limb([x - 2, y - 5.5, x + 1, y - 5.5], 0.6), 'Y'),
  parcel: (cloth, x, y) =>
    cloth
      .part(polygon(x - 5, y - 8, x + 4, y - 8, x + 4, y - 1, x - 5, y - 1), 'Oo')
      .mark(limb([x - 0.5, y - 7.5, x - 0.5, y - 1.5], 0.6), 'r'),
  anchor: (cloth, x, y) =>
    cloth.part(
      union(
        limb([x, y - 5, x, y + 25], 1.1),
        oval(x, y - 6, 2.2),
        limb([x - 3, y + 5, x + 3, y + 5], 1),
        polygon(
          x - 7,
          y + 18,
          x - 3,
          y + 23,
          x + 3,
          y + 23,
          x + 7,
          y + 18,
          x + 5,
          y + 25,
          x,
          y + 28,
          x - 5,
          y + 25,
        ),
      ),
      'ed',
    ),
} satisfies Record<string, (cloth: Cloth, x: number, y: number) => Cloth>
