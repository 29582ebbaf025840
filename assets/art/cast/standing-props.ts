import { type Bitmap, picture } from '../../../packages/art/src/bitmap.ts'
import { chain, limb, oval, overlap, polygon, union } from '../../../packages/art/src/shapes.ts'
import type { Cloth } from '../standing/cloth.ts'

type Prop = (cloth: Cloth, x: number, y: number) => Cloth

/** A picture that rests on the hand, or with a `drop` hangs that far below it. */
function held(art: Bitmap, drop = 0): Prop {
  return (cloth, x, y) => cloth.stamp(art, x - art.width / 2, y - art.height + drop)
}

const LANTERN = picture(`
  ..ddd..
  .d...d.
  .ddddd.
  dddeddd
  dAwwAAd
  dAwwwad
  dAAwAad
  daAAaad
  ddddddd`)

const CAMERA = picture(`
  .ww..ddd...
  kkkkkkkkkrk
  eeekfffkeed
  dddfAwafddk
  dddfAazfddk
  dddkfffkddk
  kkkkkkkkkkk`)

const MAP = picture(`
  qPPPPPPPPPq
  pPAAAHHAAPp
  pPAHHHlHAPp
  pPAHrHHHAPp
  pPAAHxHAAPp
  pPAAAHHHAPp
  pPAAAAAAAPp
  qPPPPPPPPPq`)

const PALETTE = picture(`
  ..OOOOOO...
  .OrrOYYOOO.
  OOrrOYYObbo
  OwwOOOOObbo
  OwwOllOOOo.
  .oOOllOo...
  ..ooooo....`)

const BASKET = picture(`
  ...oooo...
  ..o....o..
  .oRr.Ll.o.
  .orrYlmRo.
  OOOOOOOOOo
  .OoOoOoOu.
  .oOoOoOou.
  ..oooouu..`)

const POT = picture(`
  ..C..C.....
  ...C..C....
  ..C..C.....
  ...........
  .fffffffe..
  dfYyYyyYed.
  .eeeeeeed..
  .eeeeeedd..
  ..dddddd...`)

/** Each is drawn about the hand that holds it. */
export const FURTHER_PROPS = {
  lantern: held(LANTERN, 10),
  camera: held(CAMERA),
  map: held(MAP),
  palette: held(PALETTE),
  basket: held(BASKET, 8),
  pot: held(POT),
  orb: (cloth, x, y) =>
    cloth.part(oval(x, y - 8, 4.2), 'Vv').mark(oval(x - 1.5, y - 9.5, 1.2), 'w'),
  balloon: (cloth, x, y) =>
    cloth
      .mark(limb([x - 0.5, y, x - 2.5, 12], 0.5), 'w')
      .part(oval(x - 3, 7, 4.4, 5.4), 'rx')
      .mark(oval(x - 4.5, 5, 1), 'w'),
  pick: (cloth, x, y) =>
    cloth
      .part(limb([x, y + 14, x, y - 12], 1), 'Oo')
      .part(chain(x - 7, y - 8, 0.5, x, y - 12, 1.9, x + 7, y - 9, 0.5), 'Cf'),
  hammer: (cloth, x, y) =>
    cloth
      .part(limb([x, y - 4, x, y + 20], 1.1), 'Oo')
      .part(polygon(x - 6, y + 18, x + 6, y + 18, x + 6, y + 27, x - 6, y + 27), 'ed'),
  spanner: (cloth, x, y) => {
    const jaws = overlap(
      oval(x, y - 10, 3.8),
      (across, down) => Math.abs(across - x) > 1 || down > y - 10,
    )
    return cloth.part(union(limb([x, y + 4, x, y - 8], 1.3), jaws), 'Cf')
  },
  fork: (cloth, x) =>
    cloth
      .part(limb([x, 16, x, 70], 1), 'Oo')
      .part(
        union(
          limb([x - 3.5, 16, x + 3.5, 16], 1),
          ...[-3.5, 0.5, 3.5].map((side) => limb([x + side, 16, x + side, 7], 0.6)),
        ),
        'Cf',
      ),
  skis: (cloth, x) =>
    cloth
      .part(chain(x - 5, 7, 1, x - 3, 12, 1.6, x - 3, 60, 1.6), 'rx')
      .part(chain(x - 1, 7, 1, x + 1, 12, 1.6, x + 1, 60, 1.6), 'rx'),
  staff: (cloth, x) =>
    cloth.part(limb([x, 14, x, 70], 1), 'ou').part(
      overlap(oval(x, 10, 4.5, 5), (across, down) => !oval(x, 10, 2.4, 3)(across, down)),
      'Yy',
    ),
  pole: (cloth, x) => {
    const pole = limb([x, 4, x, 70], 1.2)
    return cloth
      .part(pole, 'ww')
      .mark(
        overlap(pole, (_, y) => y % 12 < 6),
        'r',
      )
      .part(polygon(x - 1, 3, x - 8, 7, x - 1, 11), 'Yy')
  },
  sword: (cloth, x, y) =>
    cloth
      .part(limb([x, y + 4, x, y + 28], 2.2, 1), 'Cf')
      .part(
        union(limb([x - 4, y + 3.5, x + 4, y + 3.5], 1), limb([x, y - 4, x, y + 3], 1.2)),
        'Yy',
      ),
  fan: (cloth, x, y) => {
    const leaf = overlap(oval(x, y, 9), (across, down) => y - down > Math.abs(across - x) * 0.6)
    return cloth.part(leaf, 'Yy').mark(overlap(leaf, oval(x, y - 5.5, 2.2)), 'r')
  },
  parasol: (cloth, x, y) =>
    cloth.part(limb([x, y + 3, x, 8], 0.6), 'Oo').part(
      overlap(oval(x, 12, 9, 9), (across, down) => down < 11 + Math.sin(across * 1.6)),
      'Rr',
    ),
  guitar: (cloth, x, y) =>
    cloth
      .part(union(oval(4, 39, 6, 5), oval(-1, 36.5, 4)), 'rx')
      .mark(oval(2, 38, 2.6, 2), 'w')
      .part(union(limb([x - 3, y - 2, 1, 37], 1.1), oval(x - 4, y - 2.5, 2.2, 1.8)), 'Oo'),
  shard: (cloth, x, y) => cloth.part(polygon(x, y - 16, x + 4, y - 9, x, y - 3, x - 4, y - 9), 'A'),
  star: (cloth, x, y) =>
    cloth.part(
      polygon(
        x,
        y - 13,
        x + 1.5,
        y - 8.5,
        x + 6,
        y - 7,
        x + 1.5,
        y - 5.5,
        x,
        y - 1,
        x - 1.5,
        y - 5.5,
        x - 6,
        y - 7,
        x - 1.5,
        y - 8.5,
      ),
      'Cf',
    ),
} satisfies Record<string, Prop>
