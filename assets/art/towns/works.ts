import { Bitmap, type Frames, series } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'
import { Facade } from './facade.ts'
import {
  arched,
  chimney,
  column,
  DAYLIT,
  LAMPLIT,
  panelDoor,
  plankDoor,
  railing,
  roundWindow,
  sash,
  shuttered,
} from './fittings.ts'
import {
  clapboard,
  darker,
  glazing,
  type Material,
  masonry,
  planks,
  shingles,
  tin,
} from './materials.ts'

function library(): Bitmap {
  const stone = masonry('PPp', 10, 5)
  const book = new Bitmap(14, 8)
    .box(0, 1, 14, 7, 'rrx')
    .rect(1, 0, 12, 6, (x, y) =>
      x === 6 || x === 7 ? 'f' : y % 2 && x % 6 > 1 && x % 6 < 6 ? 'e' : 'w',
    )
  const hall = new Facade(7, 88)
    .wall(3, 50, 106, stone, 'fed')
    .roof([1, 22, 110, 29], shingles('Bbc'), 'wCf', 12)
    .drum([41, 18, 30, 12], (x) => (x % 5 < 3 ? 'P' : 'c'))
    .dome([39, 1, 34, 21], tin('YYy'))
    .pair(arched(12, 21, 'w', DAYLIT), 59, 8)
    .wall(27, 54, 58, (x, y) => darker(stone(x, y)), 'wCf')
    .gable([23, 27, 66, 14], 10, shingles('Bbc'), 'wCf', () => 'P')
    .part(book, 49, 45, 0)
    .part(new Bitmap(62, 3).box(0, 0, 62, 3, 'wwf'), 25, 54)
  return hall
    .pair(column(26), 58, 27, 38)
    .door(plankDoor('Oou', 'w', 18, 22))
    .finish()
}

function mansion(): Bitmap {
  const bricks = masonry('Rrx', 6, 3)
  const slates = shingles('edk')
  const window = sash('w', DAYLIT, 9, 13)
  const house = new Facade(7, 92)
    .wall(20, 42, 72, bricks, 'Cfe')
    .roof([16, 14, 80, 29], slates, 'fed')
    .part(chimney(14, 'Rrx'), 34, 4)
    .part(chimney(14, 'Rrx'), 69, 4)
  for (const left of [3, 79]) {
    house
      .wall(left, 44, 30, bricks, 'Cfe')
      .gable([left - 2, 10, 34, 14], 20, slates, 'wCf', bricks)
      .set(roundWindow(8, 'w'), 39, left + 11)
  }
  return house
    .centre(roundWindow(12, 'w', LAMPLIT), 24)
    .pair(window, 50, 7, 20, 39)
    .centre(window, 50)
    .pair(window, 71, 7, 20)
    .pair(column(20, 'wCf', 4), 71, 40)
    .part(railing(36, 'wCf'), 38, 63)
    .door(panelDoor('edk'))
    .finish()
}

function observatory(): Bitmap {
  const barrelOfScope = new Bitmap(28, 24)
    .polygon([0, 17, 21, 0, 28, 9, 5, 24], (x, y) =>
      x * 0.75 + y < 20 ? 'Y' : x * 0.75 + y < 25 ? 'y' : 'o',
    )
    .line(21, 1, 26, 8, 'A')
    .line(20, 1, 25, 8, 'a')
    .line(13, 7, 18, 14, 'u')
  const shell: Material = (x, y) =>
    x > 33 && x < 46 && y < 29 ? 'c' : x === 33 || x === 46 || y % 11 === 10 ? 'f' : 'w'
  return new Facade(5, 82)
    .drum([5, 46, 70, 35], masonry('Bbc', 10, 6))
    .drum([3, 44, 74, 9], () => 'f')
    .dome([6, 8, 68, 41], shell)
    .part(barrelOfScope, 42, 3, 1)
    .pair(roundWindow(10, 'Y', LAMPLIT), 60, 15)
    .door(plankDoor('Oou', 'w'))
    .finish()
}

function greenhouse(): Bitmap {
  const leafy: Material = (x, y) => {
    if (x % 8 === 0 || y === 9) return 'w'
    if (y < 7 + (noise(x >> 1, 3) % 6)) return 'A'
    return 'LllmmRY'[noise(x, y) % 29 < 2 ? 5 + (x % 2) : noise(x >> 1, y >> 1) % 5]
  }
  return new Facade(5, 60)
    .wall(3, 33, 73, leafy, 'Rrx')
    .roof([1, 6, 78, 28], glazing('wAf'), 'wCf', 10)
    .wall(28, 36, 24, glazing('wAw'))
    .gable([25, 12, 30, 10], 14, glazing('wAf'), 'wCf', glazing('wAw'))
    .door(panelDoor('Llm'))
    .finish()
}

function waterMill(frame: number): Bitmap {
  const wheel = new Bitmap(30, 30).oval(15, 15, 15, 15, (x, y) => {
    const reach = Math.hypot(x - 14.5, y - 14.5)
    const turn = ((Math.atan2(y - 14.5, x - 14.5) / Math.PI + 2) * 4 + frame / 4) % 1
    if (reach < 3) return 'f'
    if (reach > 12.5) return (turn * 2) % 1 < 0.45 ? 'O' : '.'
    if (reach > 9.5) return reach > 11.5 ? 'P' : 'o'
    return Math.abs(turn - 0.5) * reach < 1.3 ? 'O' : 'k'
  })
  const race = new Bitmap(30, 6).fill((x, y) =>
    y > 3 ? 'fe'[y - 4] : (x + frame * 2 + y * 3) % 8 < 3 ? 'w' : 'a',
  )
  return new Facade(5, 74)
    .wall(3, 48, 56, masonry('Cfe', 8, 5))
    .wall(3, 30, 56, (x, y) => (x % 11 < 2 || y > 17 ? 'u' : 'P'), undefined, 50)
    .roof([1, 4, 60, 27], shingles('Rrx'), 'Rrx', 8)
    .set(sash('w', DAYLIT, 9, 9), 36, 16, 38)
    .set(shuttered('lm'), 56, 9)
    .part(wheel, 49, 40, 0)
    .part(race, 49, 67, 0)
    .door(plankDoor())
    .finish()
}

function warehouse(): Bitmap {
  const shutter = new Bitmap(26, 22)
    .fill('k')
    .rect(1, 1, 24, 21, clapboard('fed'))
    .rect(1, 18, 24, 3, (x, y) => ((x + y) % 6 < 3 ? 'Y' : 'k'))
  const works = new Facade(7, 88)
    .part(chimney(40, 'rxu', 10), 90, 1)
    .wall(3, 52, 106, masonry('rxu', 6, 3), 'edk')
  for (const left of [2, 38, 74])
    works
      .gable([left, 20, 36, 10], 22, tin('fed'), 'Cfe', masonry('rxu', 6, 3))
      .set(roundWindow(8, 'f', 'Vvc'), 49, left + 14)
  return works
    .pair(shutter, 65, 8)
    .centre(sash('d', LAMPLIT, 18, 7), 60)
    .door(panelDoor('fed', 'd'))
    .finish()
}

function mineHead(): Bitmap {
  const rock = new Bitmap(78, 44)
  for (const [x, top, width] of [
    [22, 0, 34],
    [8, 9, 24],
    [48, 7, 24],
    [0, 22, 20],
    [60, 20, 18],
    [12, 29, 17],
    [50, 30, 17],
  ]) {
    const crag = new Bitmap(width, 44).polygon(
      [0, 44, 1, 8, 5, 1, width - 7, 0, width - 1, 6, width, 44],
      (across, y) => {
        if (y < 6 + ((across >> 3) % 2)) return y < 2 ? 'p' : 'O'
        return across > width - 5 || (y + (across >> 2)) % 9 === 0 ? 'u' : across < 3 ? 'O' : 'o'
      },
    )
    rock.stamp(crag.outlined('u'), x, top)
  }
  const frame = new Bitmap(30, 42).oval(15, 10, 10, 10, (x, y) =>
    Math.hypot(x - 14.5, y - 9.5) > 7.5 || Math.abs(x - 14.5) < 1 || Math.abs(y - 9.5) < 1
      ? x < 15
        ? 'C'
        : 'f'
      : '.',
  )
  for (const shift of [0, 1, 2])
    frame
      .line(13 + shift, 10, 1 + shift, 41, 'Rrx'[shift])
      .line(14 + shift, 10, 26 + shift, 41, 'Rrx'[shift])
  frame.box(7, 25, 16, 2, 'Rrx').box(4, 35, 22, 2, 'Rrx')
  const adit = new Bitmap(26, 24)
    .fill('k')
    .cylinder(1, 0, 4, 24, 'POo')
    .cylinder(21, 0, 4, 24, 'POo')
    .box(0, 0, 26, 5, 'POo')
    .line(10, 15, 8, 23, 'f')
    .line(15, 15, 17, 23, 'f')
    .rect(10, 18, 6, 1, 'o')
    .rect(9, 22, 8, 1, 'o')
  return new Facade(5, 80)
    .part(rock, 1, 35, 0)
    .part(frame, 25, 2, 1)
    .part(adit, 27, 55, 0)
    .part(new Bitmap(3, 5).box(0, 0, 3, 5, LAMPLIT), 57, 60, 1)
    .finish()
}

function ferry(): Bitmap {
  const hull = new Bitmap(108, 30).polygon([0, 8, 6, 2, 88, 2, 108, 0, 96, 30, 5, 30], (x, y) =>
    y < 14 - Math.max(x - 84, 0) / 2
      ? planks('POo')(y, x)
      : y < 17 - Math.max(x - 84, 0) / 2
        ? 'w'
        : y > 25
          ? 'r'
          : 'c',
  )
  const funnel = new Bitmap(12, 18)
    .cylinder(0, 2, 12, 16, 'Rrx')
    .cylinder(0, 7, 12, 3, 'wwf')
    .oval(6, 2.5, 6, 2.5, 'd')
    .oval(6, 2.5, 4, 1.2, 'k')
  const wake = new Bitmap(104, 3).fill((x, y) => ((x + y * 3) % 9 < 6 - y ? 'w' : '.'))
  const ship = new Facade(7, 66)
    .part(hull, 2, 33, 0)
    .wall(14, 30, 66, () => 'w', undefined, 44)
    .terrace([12, 21, 70, 10], 'wCf')
    .wall(54, 15, 23, () => 'w', undefined, 27)
    .terrace([52, 8, 27, 8], 'Bbc')
    .part(funnel, 28, 8)
    .set(sash('w', DAYLIT, 19, 6), 19, 56)
    .set(roundWindow(8, 'Y'), 35, 18, 30, 42, 54, 66)
    .set(roundWindow(5, 'w', LAMPLIT), 52, 16, 32, 48, 64, 80)
  return ship.set(wake, 62, 2).canvas
}

/** Large buildings that give a town its trade. */
export function drawWorks(): Frames {
  return {
    library: library(),
    mansion: mansion(),
    observatory: observatory(),
    greenhouse: greenhouse(),
    'water-mill': waterMill(0),
    ...series('water-mill', 4, waterMill),
    warehouse: warehouse(),
    'mine-head': mineHead(),
    ferry: ferry(),
  }
}
