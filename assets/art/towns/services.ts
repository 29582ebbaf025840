import { Bitmap, type Frames } from '../../../packages/art/src/bitmap.ts'
import { BAG, HEART } from '../building-parts.ts'
import { Facade } from './facade.ts'
import { awning, chimney, DAYLIT, icicles, logEnds, SLIDING_DOOR, sash } from './fittings.ts'
import {
  clapboard,
  logs,
  type Material,
  masonry,
  planks,
  plaster,
  SNOW,
  shingles,
  tin,
} from './materials.ts'

/** Whatever it is built of, a hospital is red and shows a heart, and a shop is blue and shows a bag. */
interface Service {
  readonly ramp: string
  readonly emblem: Bitmap
  readonly window: Bitmap
}

const WARD = sash('w', DAYLIT, 17, 11)
const DISPLAY = new Bitmap(19, 14)
  .stamp(sash('w', 'wAa', 19, 13))
  .rect(1, 5, 17, 7, 'A')
  .ball(5, 9.5, 2.4, 2.4, 'Rrw')
  .box(9, 7, 3, 5, 'Vvc')
  .box(13, 8, 4, 4, 'Yyo')
  .stamp(awning(19, 'bc', 6))

const SERVICES: Readonly<Record<string, Service>> = {
  hospital: { ramp: 'Rrx', emblem: HEART, window: WARD },
  shop: { ramp: 'Bbc', emblem: BAG, window: DISPLAY },
}

/** The emblem at twice its size, on a round board. */
function board(emblem: Bitmap): Bitmap {
  const canvas = new Bitmap(22, 20).oval(11, 10, 11, 10, 'f').oval(10.5, 9.5, 10.4, 9.4, 'w')
  return canvas.rect(4, 4, 14, 12, (x, y) => emblem.at((x - 4) >> 1, (y - 4) >> 1))
}

const SHELLS: Readonly<Record<string, (ramp: string) => Facade>> = {
  city: (ramp) =>
    new Facade(5, 66)
      .wall(3, 36, 74, clapboard('wwC'), ramp)
      .roof([1, 4, 78, 34], tin(ramp), 'wCf', 10),
  timber: (ramp) =>
    new Facade(5, 66)
      .wall(5, 39, 70, logs('Oou'), 'fed')
      .pair(logEnds(5), 40, 2)
      .gable([1, 1, 78, 16], 21, shingles(ramp), 'POo', planks('POo')),
  snow: (ramp) => {
    const tiles = shingles(ramp)
    const thawing: Material = (x, y) => {
      const hem = 17 + Math.round(Math.sin(x / 3.5) * 2)
      return y < hem ? SNOW(x, y) : y === hem ? 'f' : tiles(x, y)
    }
    return new Facade(5, 66)
      .wall(3, 38, 74, masonry('Cfe', 8, 5))
      .roof([1, 6, 78, 33], thawing, 'wCf', 6)
      .part(chimney(12), 60, 1)
      .set(icicles(76), 40, 2)
  },
  adobe: (ramp) =>
    new Facade(5, 66)
      .wall(3, 36, 74, plaster('Pp'), ramp)
      .terrace([3, 16, 74, 21], 'wPp')
      .dome([16, 2, 48, 31], shingles(ramp))
      .set(
        new Bitmap(72, 3).fill((x, y) => ((x + y) % 4 < 2 ? ramp[1] : 'w')),
        39,
        4,
      ),
}

export function drawServices(): Frames {
  const frames: Frames = {}
  for (const [name, { ramp, emblem, window }] of Object.entries(SERVICES)) {
    for (const [style, shell] of Object.entries(SHELLS)) {
      frames[`${name}-${style}`] = shell(ramp)
        .part(board(emblem), 29, 25)
        .pair(window, 46, 9)
        .door(SLIDING_DOOR)
        .finish()
    }
  }
  return frames
}
