import { Bitmap, type Frames } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'
import { bell } from '../furniture/halls.ts'
import { Facade } from './facade.ts'
import { arched, column, DAYLIT, plankDoor, roundWindow, shrub } from './fittings.ts'
import {
  clapboard,
  darker,
  type Material,
  masonry,
  pantiles,
  planks,
  plaster,
  shingles,
} from './materials.ts'

const SANDSTONE = masonry('Ppq', 9, 5)

/** Stone with moss in patches. */
const MOSSY: Material = (x, y) =>
  Math.sin(x / 4 + 1) + Math.cos(y / 3 + x / 9) + (noise(x, y) % 5) / 8 > 1.75
    ? 'llm'[noise(y, x) % 3]
    : SANDSTONE(x, y)

function clockTower(): Bitmap {
  const face = roundWindow(22, 'Y', 'wwC').rect(10, 5, 2, 7, 'k').rect(11, 10, 5, 2, 'k')
  for (const [x, y] of [
    [3, 10],
    [17, 10],
    [10, 3],
    [10, 17],
  ])
    face.rect(x, y, 2, 2, 'e')
  return new Facade(3, 108)
    .wall(8, 54, 32, masonry('Rrx', 6, 3), 'Cfe')
    .wall(6, 30, 36, masonry('wPp', 9, 5), 'wCf', 62)
    .dome([3, 4, 42, 29], shingles('Ggm'), 1.2)
    .part(new Bitmap(2, 5).fill('Y'), 23, 1, 0)
    .centre(face, 36)
    .centre(arched(8, 14, 'w', DAYLIT), 70)
    .door(plankDoor('Oou', 'w'))
    .finish()
}

function bellTower(): Bitmap {
  return new Facade(3, 100)
    .wall(6, 54, 36, plaster('wC'), 'pqo')
    .wall(8, 22, 32, plaster('wC'), undefined, 54)
    .roof([3, 3, 42, 20], pantiles('Yyo'), 'Yyo', 17)
    .centre(arched(24, 26, 'p', 'c'), 27)
    .centre(bell(), 33)
    .part(new Bitmap(40, 4).box(0, 0, 40, 4, 'Ppq'), 4, 53)
    .centre(roundWindow(10, 'p'), 65)
    .door(plankDoor('Oou', 'p'))
    .finish()
}

function pagoda(): Bitmap {
  const panels: Material = (x) => (x % 11 < 2 ? 'ou'[x % 11] : 'P')
  const tower = new Facade(5, 132)
  for (const storey of [0, 1, 2, 3]) {
    const [inset, top] = [storey * 5, 88 - storey * 25]
    tower.wall(
      9 + inset,
      top + 16,
      62 - inset * 2,
      panels,
      storey ? 'Rrx' : 'fed',
      storey ? top + 32 : 131,
    )
    if (storey > 0) tower.centre(arched(8, 7, 'u', 'k'), top + 21)
    tower.eaves([1 + inset, top, 78 - inset * 2, 18], pantiles('Vvc'), 'Cfd')
  }
  const finial = new Bitmap(6, 13).fill((x, y) =>
    y % 3 === 1 || x === 2 || x === 3 ? 'Yy'[x > 2 ? 1 : 0] : '.',
  )
  return tower.part(finial, 37, 1, 0).door(plankDoor('Rrx', 'o')).finish()
}

function temple(): Bitmap {
  const ruin = new Facade(7, 84)
  for (const [left, top, bottom] of [
    [2, 36, 83],
    [18, 18, 46],
    [36, 2, 28],
  ]) {
    ruin
      .wall(left, top + 13, 112 - left * 2, MOSSY, undefined, bottom)
      .terrace([left, top, 112 - left * 2, 14], 'Ppq')
  }
  const eye = new Bitmap(18, 8)
    .oval(9, 4, 9, 4, 'u')
    .oval(9, 4, 7, 2.6, 'P')
    .ball(9, 4, 2.6, 2.6, DAYLIT)
  return ruin
    .part(
      new Bitmap(22, 12).polygon([0, 12, 11, 0, 22, 12], (x) => (x < 11 ? 'Y' : 'y')),
      45,
      1,
      1,
    )
    .centre(eye, 19)
    .pair(column(30, 'Ppq'), 53, 8, 24)
    .part(new Bitmap(30, 28).box(0, 0, 30, 28, 'Ppq').box(0, 0, 30, 7, 'wPq'), 41, 55, 0)
    .door(new Bitmap(16, 20).fill('k').rect(0, 16, 16, 2, 'u').rect(0, 18, 16, 2, 'q'))
    .set(shrub(), 73, 0, 86)
    .set(shrub(), 33, 80)
    .finish()
}

function ruinedArch(): Bitmap {
  const arch = new Bitmap(44, 48).fill((x, y) => {
    const reach = Math.hypot(x - 21.5, Math.min(y - 24, 0))
    if (reach < 10 || y < 2 + Math.max(x - 24, 8 - x, 0) - (x % 5) / 2) return '.'
    if (reach > 16 || y > 24) return x > 41 || (x > 9 && x < 12) ? darker(MOSSY(x, y)) : MOSSY(x, y)
    return (Math.atan2(y - 24, x - 21.5) * 3 + 12) % 1 < 0.2 || reach > 15 ? 'q' : 'P'
  })
  return new Facade(3, 51).part(arch, 2, 2, 0).finish()
}

function shrine(): Bitmap {
  const rope = new Bitmap(28, 7).fill((x, y) =>
    y < 2 ? 'Yy'[(x + y) % 2] : x % 7 === 3 + (y % 2) || x % 7 === 4 ? 'w' : '.',
  )
  return new Facade(3, 54)
    .wall(4, 46, 40, masonry('Cfe'))
    .wall(9, 24, 30, planks('Oou'), undefined, 47)
    .centre(arched(14, 15, 'Y', 'k').ball(7, 9, 3, 3, 'wAa'), 32)
    .pair(new Bitmap(4, 23).cylinder(0, 0, 4, 23, 'Rrx'), 24, 7)
    .eaves([1, 4, 46, 21], pantiles('Ggm'), 'Yyu')
    .centre(rope, 27)
    .door(new Bitmap(16, 7).fill(clapboard('wCe')))
    .finish()
}

function menhir(width: number, height: number): Bitmap {
  const stone = new Bitmap(width, height).polygon(
    [0, height, 1, 5, 4, 0, width - 3, 2, width, height],
    (x, y) => {
      if (y > height - 3 - (x % 3) && x < width / 2) return 'm'
      return x > width - 4 ? 'd' : x < 3 || y < 4 ? 'C' : noise(x, y >> 1) % 9 ? 'f' : 'e'
    },
  )
  return stone.rect(width - 4, 4, 1, height, (x, y) => (stone.at(x, y) === '.' ? '.' : 'e'))
}

function standingStones(): Bitmap {
  const lintel = new Bitmap(34, 10).polygon([0, 3, 3, 0, 32, 1, 34, 9, 1, 10], (_, y) =>
    y < 4 ? 'C' : y < 8 ? 'f' : 'e',
  )
  return new Facade(3, 48)
    .part(menhir(11, 30), 9, 9, 0)
    .part(menhir(11, 30), 28, 9, 0)
    .part(lintel, 7, 4)
    .part(menhir(9, 15), 1, 32, 0)
    .part(menhir(9, 18), 37, 29, 0)
    .finish()
}

function standingStone(): Bitmap {
  const carved = menhir(13, 27)
    .oval(6, 11, 3.5, 3.5, 'z')
    .oval(6, 11, 2.4, 2.4, 'f')
    .rect(5, 10, 2, 2, 'a')
    .rect(5, 15, 1, 5, 'z')
  return new Facade(1, 30).part(carved, 1, 2, 0).finish()
}

/** Towers, and what older peoples left. */
export function drawMonuments(): Frames {
  return {
    'clock-tower': clockTower(),
    'bell-tower': bellTower(),
    pagoda: pagoda(),
    temple: temple(),
    'ruined-arch': ruinedArch(),
    shrine: shrine(),
    'standing-stones': standingStones(),
    'standing-stone': standingStone(),
  }
}
