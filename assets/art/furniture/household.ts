import { Bitmap, type Frames, series } from '../../../packages/art/src/bitmap.ts'
import { FLAMES } from '../things/flames.ts'
import { BRASS, books, cabinet, ENAMEL, finished, glass, IRON, PINE, STEEL, WOOD } from './parts.ts'

function bookshelf(width: number): Bitmap {
  const canvas = cabinet(width, 34, 1, 4, [PINE, WOOD])
  for (const y of [6, 15, 23])
    canvas.stamp(books(width - 6, y + width), 3, y).rect(2, y + 7, width - 4, 1, 'O')
  return finished(canvas)
}

function dresser(): Bitmap {
  const canvas = cabinet(32, 34, 1, 3, [PINE, WOOD])
    .rect(3, 5, 26, 14, 'u')
    .rect(2, 11, 28, 1, 'O')
    .box(1, 18, 30, 5, PINE)
  for (const x of [7, 13, 19, 25])
    canvas
      .oval(x, 8.5, 2.6, 2.6, 'w')
      .oval(x, 8.5, 1.2, 1.2, 'b')
      .box(x - 2, 14, 3, 4, x % 4 > 1 ? 'Yyo' : ENAMEL)
      .dot(x + 1, 15, 'C')
  for (const x of [3, 17]) canvas.box(x, 24, 12, 6, 'uoO').rect(x + 5, 26, 2, 1, 'Y')
  return finished(canvas)
}

function wardrobe(): Bitmap {
  const canvas = cabinet(16, 34, 1, 4, [PINE, WOOD])
    .rect(8, 6, 1, 20, 'u')
    .rect(2, 26, 12, 1, 'u')
    .rect(7, 28, 2, 1, 'Y')
  return finished(
    canvas.box(3, 8, 4, 16, 'uoO').stamp(glass(3, 15), 10, 8).dot(7, 16, 'Y').dot(9, 16, 'Y'),
  )
}

function drawers(): Bitmap {
  const canvas = cabinet(16, 27, 9, 6, [PINE, WOOD])
  for (const y of [16, 20]) canvas.box(3, y, 10, 4, 'OOu').rect(7, y + 1, 2, 1, 'u')
  return finished(
    canvas
      .cylinder(7, 7, 3, 5, 'Bbc')
      .polygon([6, 1, 11, 1, 13, 8, 4, 8], (x) => (x < 7 ? 'w' : x < 10 ? 'P' : 'Y')),
  )
}

function stove(): Bitmap {
  const canvas = cabinet(16, 26, 6, 8, ['fed', ENAMEL])
    .box(3, 17, 10, 6, 'ddf')
    .rect(5, 19, 6, 2, 'y')
    .rect(4, 15, 8, 1, (x) => (x % 3 === 1 ? 'r' : '.'))
  canvas
    .oval(11.5, 10, 2.5, 2, 'k')
    .rect(11, 9, 1, 2, 'r')
    .cylinder(2, 5, 7, 6, 'Rrx')
    .ball(5.5, 4.5, 3.5, 2, STEEL)
    .dot(5, 2, 'd')
  return finished(canvas)
}

function sink(): Bitmap {
  const canvas = cabinet(32, 26, 6, 9, [ENAMEL, 'POo'])
    .box(4, 8, 13, 6, 'deC')
    .rect(6, 10, 10, 3, 'a')
    .rect(7, 10, 3, 1, 'A')
  canvas
    .rect(10, 2, 2, 6, 'f')
    .rect(8, 2, 3, 2, 'C')
    .dot(8, 4, 'A')
    .box(20, 8, 9, 5, PINE)
    .rect(22, 9, 4, 2, 'y')
    .rect(26, 9, 2, 1, 'l')
  for (const x of [10, 20])
    canvas
      .rect(x, 16, 1, 8, 'o')
      .rect(x - 3, 18, 1, 2, 'u')
      .rect(x + 3, 18, 1, 2, 'u')
  return finished(canvas)
}

function fridge(): Bitmap {
  const canvas = cabinet(16, 32, 1, 6, ['wwC', ENAMEL])
    .rect(2, 15, 12, 1, 'e')
    .rect(3, 10, 1, 4, 'd')
    .rect(3, 17, 1, 6, 'd')
  return finished(
    canvas.rect(8, 18, 4, 5, 'Y').dot(9, 18, 'r').rect(9, 10, 2, 2, 'l').rect(2, 28, 12, 1, 'e'),
  )
}

function fireplace(frame: number): Bitmap {
  const canvas = new Bitmap(32, 40).rect(2, 16, 28, 19, (x, y) =>
    y % 4 === 3 || (x + (y & 4)) % 8 === 7 ? 'x' : y % 4 === 0 ? 'R' : 'r',
  )
  canvas
    .rect(6, 1, 20, 12, (x, y) => (y % 4 === 3 || (x + (y & 4)) % 8 === 7 || x === 25 ? 'x' : 'r'))
    .box(1, 12, 30, 5, WOOD)
    .rect(2, 17, 28, 1, 'u')
  canvas
    .oval(16, 25, 9, 6, 'f')
    .rect(7, 25, 18, 9, 'f')
    .oval(16, 26, 7, 5, 'k')
    .rect(9, 26, 14, 8, 'k')
    .box(1, 34, 30, 4, STEEL)
  canvas
    .stamp(FLAMES[(frame + 2) % 4], 9, 25)
    .stamp(FLAMES[frame], 14, 24)
    .box(10, 32, 12, 2, WOOD)
  return finished(
    canvas
      .ball(16, 10, 3.4, 3.4, BRASS)
      .oval(16, 10, 2, 2, 'w')
      .dot(16, 9, 'k')
      .rect(4, 8, 2, 5, 'P')
      .rect(26, 8, 2, 5, 'P'),
  )
}

function television(): Bitmap {
  const canvas = cabinet(18, 28, 15, 5, [PINE, WOOD])
    .rect(4, 22, 10, 2, 'k')
    .dot(12, 22, 'L')
    .box(2, 5, 14, 13, 'fed')
    .rect(3, 7, 10, 9, 'k')
  canvas
    .rect(4, 8, 8, 7, 'a')
    .rect(4, 13, 8, 2, 'l')
    .rect(7, 11, 2, 3, 'Y')
    .rect(5, 9, 2, 1, 'w')
    .dot(14, 9, 'r')
    .dot(14, 12, 'C')
  return finished(canvas).line(8, 3, 5, 0, 'd').line(9, 3, 12, 0, 'd')
}

function tallClock(): Bitmap {
  const canvas = new Bitmap(16, 36)
    .box(4, 12, 8, 17, WOOD)
    .box(2, 27, 12, 7, WOOD)
    .ball(8, 5, 6, 4, WOOD)
    .box(2, 5, 12, 9, WOOD)
  canvas
    .oval(8, 8, 4.2, 4.2, 'y')
    .oval(8, 8, 3.2, 3.2, 'w')
    .rect(7, 6, 1, 3, 'k')
    .rect(8, 8, 2, 1, 'k')
  return finished(
    canvas
      .rect(6, 15, 4, 11, 'k')
      .rect(7, 15, 1, 7, 'y')
      .ball(8, 23, 2, 2, 'wYy')
      .box(4, 29, 8, 3, 'uoO'),
  )
}

function piano(): Bitmap {
  const canvas = cabinet(32, 30, 2, 5, ['edk', 'ddk'])
    .rect(4, 22, 24, 6, 'k')
    .box(1, 15, 30, 7, IRON)
  canvas.rect(3, 16, 26, 4, (x, y) =>
    y < 18 && [1, 3, 6, 8, 10].includes(x % 13) ? 'k' : x % 2 && y > 17 ? 'C' : 'w',
  )
  return finished(
    canvas
      .box(11, 8, 10, 6, 'wwC')
      .rect(12, 10, 3, 1, 'e')
      .rect(17, 10, 3, 1, 'e')
      .rect(12, 12, 8, 1, 'f')
      .rect(13, 26, 2, 1, 'Y')
      .rect(17, 26, 2, 1, 'Y'),
  )
}

function aquarium(): Bitmap {
  const canvas = cabinet(32, 30, 18, 3, [PINE, WOOD])
    .box(2, 2, 28, 17, 'wAe')
    .rect(3, 7, 26, 11, 'a')
    .rect(3, 6, 26, 1, 'w')
    .rect(3, 16, 26, 2, 'P')
  for (const [x, top] of [
    [5, 9],
    [7, 12],
    [24, 10],
    [26, 8],
  ])
    canvas.rect(x, top, 1, 17 - top, 'm').dot(x + 1, top + 2, 'l')
  for (const [x, y, ramp] of [
    [13, 10, 'Rrr'],
    [19, 13, 'YYy'],
  ] as const)
    canvas
      .ball(x, y, 2.5, 1.5, ramp)
      .rect(x + 3, y - 1, 1, 3, ramp[2])
      .dot(x - 2, y - 1, 'k')
  return finished(canvas.dot(9, 8, 'w').rect(15, 23, 1, 4, 'u').dot(13, 24, 'Y').dot(17, 24, 'Y'))
}

function pottedFern(): Bitmap {
  const canvas = new Bitmap(18, 24).cylinder(6, 17, 7, 5, 'Rrx').cylinder(5, 15, 9, 3, 'SRr')
  canvas
    .ball(13, 11, 3.6, 3, 'lmn')
    .ball(5, 11, 3.6, 3, 'Llm')
    .ball(12, 6, 3.4, 3.4, 'Llm')
    .ball(7, 5, 3.6, 3.6, 'LLl')
    .ball(9, 10, 3.4, 3.4, 'Llm')
  return finished(canvas.dot(6, 4, 'w').dot(12, 7, 'w').dot(8, 10, 'w'))
}

function pottedPalm(): Bitmap {
  const canvas = new Bitmap(22, 34)
    .cylinder(7, 26, 8, 6, ENAMEL)
    .rect(7, 28, 8, 1, 'b')
    .box(6, 23, 10, 4, ENAMEL)
    .rect(8, 24, 6, 1, 'u')
    .cylinder(10, 10, 2, 15, 'Ooo')
  for (const [reach, lift] of [
    [-7, -4],
    [7, -4],
    [-8, 2],
    [8, 2],
    [-4, 7],
    [4, 7],
  ]) {
    for (let along = 0; along <= 1; along += 0.1)
      canvas.ball(
        11 + along * reach,
        11 - along * (lift + 5) + along * along * 5,
        2.2 - along,
        2.2 - along,
        'Llm',
      )
  }
  return finished(canvas)
}

function vase(): Bitmap {
  const canvas = new Bitmap(16, 22)
    .cylinder(5, 17, 6, 3, ENAMEL)
    .cylinder(6, 3, 4, 5, ENAMEL)
    .ball(8, 12, 6, 6, ENAMEL)
    .oval(8, 3, 4, 1.6, 'w')
    .rect(6, 2, 4, 1, 'c')
  return finished(
    canvas.rect(2, 9, 12, 6, (x, y) =>
      canvas.at(x, y) !== '.' && (y === 9 || y === 14 || (x + y) % 4 === 0) ? 'b' : '.',
    ),
  )
}

/** What stands against the walls of a home. */
export function drawHousehold(): Frames {
  return {
    bookshelf: bookshelf(32),
    bookcase: bookshelf(16),
    dresser: dresser(),
    wardrobe: wardrobe(),
    drawers: drawers(),
    stove: stove(),
    sink: sink(),
    fridge: fridge(),
    fireplace: fireplace(0),
    ...series('fireplace', 4, fireplace),
    tv: television(),
    clock: tallClock(),
    piano: piano(),
    aquarium: aquarium(),
    plant: pottedFern(),
    'plant-tall': pottedPalm(),
    vase: vase(),
  }
}
