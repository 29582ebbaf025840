import { Bitmap, type Frames } from '../../../packages/art/src/bitmap.ts'
import { barrel } from '../furniture/trades.ts'
import { FLAMES } from '../things/flames.ts'
import { Facade } from './facade.ts'
import {
  arched,
  chimney,
  flowerBox,
  icicles,
  LAMPLIT,
  logEnds,
  panelDoor,
  plankDoor,
  railing,
  sash,
  shuttered,
} from './fittings.ts'
import {
  logs,
  type Material,
  masonry,
  pantiles,
  planks,
  plaster,
  SNOW,
  shingles,
  TURF,
  tin,
} from './materials.ts'

function stoneHouse(): Bitmap {
  return new Facade(3, 54)
    .wall(3, 30, 42, masonry('Cfe', 7, 5))
    .roof([1, 8, 46, 23], shingles('bck'), 'fed')
    .part(chimney(12), 2, 1)
    .pair(sash('w', LAMPLIT, 8, 9), 37, 6)
    .door(plankDoor('Rrx', 'C'))
    .finish()
}

function chalet(): Bitmap {
  return new Facade(5, 76)
    .wall(7, 50, 66, plaster('wC'), 'fed')
    .wall(7, 34, 66, logs('Oou'), undefined, 53)
    .gable([1, 1, 78, 16], 20, shingles('pqo'), 'POo', logs('Oou'))
    .part(chimney(11), 55, 4)
    .pair(shuttered('rx'), 36, 23)
    .part(railing(60, 'POo'), 10, 47)
    .pair(flowerBox(18), 43, 12)
    .pair(shuttered('rx'), 59, 12)
    .door(panelDoor('Oou', 'o'))
    .finish()
}

function croft(): Bitmap {
  return new Facade(5, 52)
    .wall(3, 27, 74, masonry('fed', 9, 5))
    .roof([1, 7, 78, 23], TURF, 'Llu', 9)
    .part(chimney(11, 'fed'), 62, 1)
    .pair(sash('w', LAMPLIT, 9, 8), 36, 15)
    .door(panelDoor('Bbc', 'f'))
    .set(barrel(), 32, 64)
    .finish()
}

function aFrame(): Bitmap {
  return new Facade(3, 70)
    .wall(4, 58, 40, planks('Rrx'), 'fed')
    .gable([1, 1, 46, 42], 19, SNOW, 'wOu', planks('Rrx'))
    .part(chimney(10, 'fed', 5), 34, 16, 1)
    .centre(sash('w', LAMPLIT, 8, 9), 41)
    .door(panelDoor('Llm'))
    .finish()
}

function snowLodge(): Bitmap {
  return new Facade(5, 66)
    .wall(5, 38, 70, logs('Oou'), 'fed')
    .pair(logEnds(5), 39, 2)
    .roof([1, 7, 78, 32], SNOW, 'wCf', 8)
    .gable([11, 15, 22, 7], 6, SNOW, 'wOu', planks('Oou'))
    .gable([47, 15, 22, 7], 6, SNOW, 'wOu', planks('Oou'))
    .pair(sash('P', LAMPLIT, 8, 6), 27, 18)
    .part(chimney(13, 'Rrx'), 36, 1)
    .pair(shuttered('lm', LAMPLIT), 47, 12)
    .set(icicles(76), 40, 2)
    .door(plankDoor('Rrx', 'O'))
    .finish()
}

function igloo(): Bitmap {
  const blocks = masonry('wwB', 9, 6)
  return new Facade(3, 40)
    .dome([1, 2, 46, 35], blocks)
    .dome([12, 19, 24, 20], masonry('wwB', 6, 5))
    .door(arched(14, 15, 'A', 'c'))
    .finish()
}

const VIGA = new Bitmap(3, 5).rect(1, 2, 2, 3, 'o').box(0, 0, 3, 3, 'Puu')

function adobe(): Bitmap {
  const mud: Material = (x, y) =>
    Math.sin(x / 5) + Math.cos(y / 2.5) > 1.6 ? masonry('Oou', 5, 3)(x, y) : 'O'
  const ladder = new Bitmap(7, 22).fill((x, y) =>
    x === 0 || x === 6 ? 'u' : y % 4 === 1 ? 'o' : '.',
  )
  const chillies = new Bitmap(3, 11).fill((x, y) => (y < 2 ? '.u.'[x] : 'rxR'[(x + y) % 3]))
  return new Facade(5, 68)
    .wall(3, 42, 74, mud, 'oou')
    .terrace([3, 20, 74, 23], 'Ppq')
    .wall(7, 16, 36, mud, undefined, 35)
    .terrace([7, 2, 36, 15], 'Ppq')
    .set(VIGA, 19, 11, 23, 35)
    .set(sash('a', 'dkk', 8, 7), 25, 14, 28)
    .set(ladder, 15, 45)
    .set(new Bitmap(10, 11).ball(5, 6, 4, 4, 'Rrx').rect(3, 1, 4, 2, 'x').outlined('u'), 26, 61)
    .pair(VIGA, 45, 7, 17, 27)
    .pair(sash('a', 'dkk', 9, 9), 52, 12)
    .set(chillies, 51, 51)
    .door(panelDoor('Aaz', 'P'))
    .finish()
}

function domeHouse(): Bitmap {
  const frieze = new Bitmap(40, 3).fill((x, y) => ((x + y) % 4 < 2 ? 'z' : 'w'))
  return new Facade(3, 56)
    .wall(3, 31, 42, plaster('Pp'), 'pqo')
    .terrace([3, 18, 42, 14], 'wPp')
    .dome([10, 5, 28, 23], (x, y) =>
      y > 17 ? 'Y' : (x + y) % 6 === 0 || (x - y) % 6 === 0 ? 'A' : 'a',
    )
    .part(new Bitmap(2, 4).fill('Y'), 23, 1, 0)
    .set(frieze, 34, 4)
    .pair(arched(6, 9, 'w', 'd'), 40, 7)
    .door(plankDoor('Oou', 'w'))
    .finish()
}

function basaltHouse(): Bitmap {
  return new Facade(3, 56)
    .drum([4, 27, 40, 28], masonry('edk', 7, 5))
    .dome([1, 3, 46, 30], shingles('Rrx'), 0.7)
    .part(chimney(12, 'edk', 5), 32, 7)
    .pair(arched(6, 8, 'e', LAMPLIT), 39, 7)
    .door(plankDoor('Yyo', 'e'))
    .finish()
}

function forge(): Bitmap {
  const basalt = masonry('edk', 8, 5)
  const stack = new Bitmap(22, 66).polygon(
    [5, 0, 17, 0, 17, 28, 22, 38, 22, 66, 0, 66, 0, 38, 5, 28],
    masonry('Rrx', 6, 3),
  )
  stack
    .box(4, 0, 14, 5, 'fed')
    .rect(6, 1, 10, 2, 'y')
    .stamp(arched(16, 17, 'f', 'x'), 3, 46)
    .stamp(FLAMES[0], 7, 53)
  return new Facade(5, 70)
    .wall(3, 42, 56, basalt)
    .roof([1, 16, 60, 27], tin('fed'), 'fed')
    .part(stack, 56, 3, 0)
    .set(sash('d', 'Yyr', 15, 10), 50, 10)
    .door(plankDoor('Oou', 'e'))
    .finish()
}

function bathHouse(): Bitmap {
  const screens: Material = (x, y) =>
    x % 17 < 2 || y > 18 ? 'uo'[x % 2] : x % 4 === 1 || y % 5 === 0 ? 'p' : 'w'
  const curtain = new Bitmap(18, 18)
    .fill('k')
    .rect(0, 0, 18, 11, (x, y) => (x % 6 === 5 && y > 3 ? 'k' : 'b'))
    .oval(8.5, 5, 2.5, 2.5, 'w')
    .rect(0, 16, 18, 2, 'f')
  const lantern = new Bitmap(7, 10)
    .ball(3.5, 5, 3.5, 4.4, 'Rrx')
    .rect(2, 0, 3, 1, 'k')
    .rect(2, 9, 3, 1, 'k')
  return new Facade(5, 68)
    .wall(5, 42, 70, screens, 'fed')
    .eaves([1, 20, 78, 23], pantiles('fed'), 'Cfd')
    .wall(24, 14, 32, (x) => (x % 3 ? 'o' : 'k'), undefined, 25)
    .eaves([15, 2, 50, 15], pantiles('fed'), 'Cfd')
    .pair(lantern, 46, 21)
    .door(curtain)
    .finish()
}

/** Homes for mountains, moors, snow, deserts and volcanoes. */
export function drawUplandHouses(): Frames {
  return {
    'stone-house': stoneHouse(),
    chalet: chalet(),
    croft: croft(),
    'a-frame': aFrame(),
    'snow-lodge': snowLodge(),
    igloo: igloo(),
    adobe: adobe(),
    'dome-house': domeHouse(),
    'basalt-house': basaltHouse(),
    forge: forge(),
    'bath-house': bathHouse(),
  }
}
