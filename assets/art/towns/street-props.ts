import { Bitmap, type Frames, series } from '../../../packages/art/src/bitmap.ts'
import { finished, PINE, STEEL, WOOD } from '../furniture/parts.ts'
import { FLAMES } from '../things/flames.ts'
import { Facade } from './facade.ts'
import { awning, LAMPLIT, logEnds } from './fittings.ts'
import { clapboard, masonry, shingles, thatch } from './materials.ts'

function marketStall(): Bitmap {
  const stall = new Bitmap(48, 42)
    .rect(4, 14, 40, 14, 'u')
    .cylinder(3, 12, 3, 20, PINE)
    .cylinder(42, 12, 3, 20, PINE)
    .box(2, 30, 44, 10, WOOD)
    .rect(3, 35, 42, 1, 'u')
  for (const [tray, ramp] of ['Rrx', 'Llm', 'wYy'].entries()) {
    stall.box(5 + tray * 13, 25, 12, 8, PINE)
    for (const [x, y] of [
      [4, 24],
      [8, 24],
      [3, 27],
      [6, 27],
      [9, 27],
    ])
      stall.ball(5 + tray * 13 + x, y, 2, 2, ramp)
  }
  return finished(stall.stamp(awning(46, 'lm', 16), 1, 2))
}

function well(): Bitmap {
  const ring = new Facade(2, 44).drum([3, 28, 26, 15], masonry('Cfe', 6, 4))
  ring.canvas
    .oval(16, 28, 14, 6, 'k')
    .oval(16, 28, 13, 5, 'C')
    .oval(16, 28, 9.5, 3, 'k')
    .oval(16, 29.5, 7, 1.5, 'z')
  const post = new Bitmap(2, 16).cylinder(0, 0, 2, 16, 'Ooo')
  ring.part(post, 4, 13, 0).part(post, 26, 13, 0).roof([1, 2, 30, 12], shingles('Rrx'), 'Rrx', 4)
  ring.canvas.box(6, 17, 20, 2, WOOD).rect(15, 17, 1, 4, 'P')
  return ring.part(new Bitmap(5, 4).cylinder(0, 0, 5, 4, PINE), 13, 22, 0).finish()
}

function bench(): Bitmap {
  const canvas = new Bitmap(32, 20)
  for (const x of [4, 26]) canvas.rect(x, 1, 2, 17, 'd')
  for (const y of [2, 6]) canvas.box(2, y, 28, 3, WOOD)
  return finished(canvas.box(1, 10, 30, 3, PINE).box(1, 13, 30, 3, PINE))
}

function noticeBoard(): Bitmap {
  const canvas = new Bitmap(32, 30)
    .cylinder(4, 6, 3, 22, WOOD)
    .cylinder(25, 6, 3, 22, WOOD)
    .box(2, 5, 28, 17, WOOD)
    .rect(4, 7, 24, 13, 'q')
    .box(1, 1, 30, 5, 'Llm')
  for (const [x, y, paper] of [
    [5, 8, 'wwC'],
    [13, 10, 'YYy'],
    [21, 8, 'wwC'],
  ] as const)
    canvas
      .box(x, y, 6, 9, paper)
      .dot(x + 2, y, 'r')
      .rect(x + 1, y + 3, 4, 1, 'e')
      .rect(x + 1, y + 5, 3, 1, 'e')
  return finished(canvas)
}

function cart(): Bitmap {
  const canvas = new Bitmap(34, 27)
    .box(22, 15, 11, 2, WOOD)
    .rect(22, 17, 2, 7, 'u')
    .box(2, 6, 23, 6, 'ouu')
  for (const x of [7, 19, 13]) canvas.ball(x, x === 13 ? 8 : 7, 4, 3.6, 'Yyo').rect(x, 3, 1, 2, 'm')
  canvas
    .rect(1, 10, 25, 9, clapboard(PINE))
    .oval(11.5, 18.5, 7, 7, 'u')
    .oval(11.5, 18.5, 6, 6, 'O')
    .oval(11.5, 18.5, 4.5, 4.5, 'k')
  for (const [x, y] of [
    [4, 0],
    [0, 4],
    [3, 3],
    [3, -3],
  ])
    canvas.line(11 - x, 18 - y, 11 + x, 18 + y, 'o')
  return finished(canvas.dot(11, 18, 'w'))
}

function haystack(): Bitmap {
  return new Facade(2, 30)
    .dome([2, 4, 28, 25], thatch('PYy'))
    .part(new Bitmap(1, 4).fill('o'), 16, 1, 0)
    .finish()
}

function scarecrow(): Bitmap {
  const canvas = new Bitmap(22, 30)
    .cylinder(10, 18, 2, 10, 'Ooo')
    .rect(1, 13, 20, 2, 'Y')
    .box(3, 12, 16, 4, 'Bbc')
    .box(7, 12, 8, 9, 'Bbc')
    .rect(11, 17, 3, 2, 'r')
    .rect(7, 21, 8, 2, (x) => (x % 2 ? 'Y' : '.'))
  return finished(
    canvas
      .ball(11, 8.5, 4, 4, 'PPq')
      .dot(9, 8, 'k')
      .dot(12, 8, 'k')
      .rect(9, 10, 4, 1, 'o')
      .ball(11, 4, 3.6, 3, 'Yyo')
      .box(4, 5, 14, 2, 'Yyo'),
  )
}

function snowman(): Bitmap {
  const canvas = new Bitmap(20, 27)
    .line(5, 15, 1, 11, 'o')
    .line(15, 15, 18, 11, 'o')
    .ball(10, 19, 7, 6, 'wwf')
    .ball(10, 10, 5, 4.6, 'wwC')
    .rect(6, 13, 9, 2, 'r')
    .rect(12, 15, 2, 4, 'x')
  return finished(
    canvas
      .dot(8, 9, 'k')
      .dot(12, 9, 'k')
      .rect(9, 11, 3, 1, 'y')
      .dot(9, 18, 'd')
      .dot(9, 21, 'd')
      .cylinder(7, 2, 7, 5, 'Bbc'),
  )
}

function campfire(frame: number): Bitmap {
  const canvas = new Bitmap(18, 18).oval(9, 12, 7, 4, 'k')
  for (let stone = 0; stone < 9; stone++)
    canvas.ball(9 + Math.cos(stone * 0.7) * 6, 12 + Math.sin(stone * 0.7) * 3, 2, 1.8, STEEL)
  return canvas.outlined().stamp(FLAMES[frame], 5, 3).line(5, 12, 12, 11, 'o')
}

function woodpile(): Bitmap {
  const canvas = new Bitmap(32, 23)
  for (const row of [0, 1, 2]) {
    for (let log = 0; log < 5 - row; log++)
      canvas
        .cylinder(3 + row * 3 + log * 5, 11 - row * 5, 5, 7, WOOD)
        .stamp(logEnds(1), 3 + row * 3 + log * 5, 16 - row * 5)
  }
  return finished(canvas)
}

function washingLine(): Bitmap {
  const canvas = new Bitmap(48, 28).cylinder(2, 2, 2, 24, 'Ooo').cylinder(44, 2, 2, 24, 'Ooo')
  canvas
    .box(7, 6, 12, 13, 'wwC')
    .rect(7, 15, 12, 1, 'B')
    .box(21, 7, 11, 4, 'Rrx')
    .box(23, 7, 7, 9, 'Rrr')
    .box(34, 6, 7, 4, 'Bbc')
    .box(34, 8, 3, 9, 'Bbc')
    .box(38, 8, 3, 9, 'Bbc')
  return finished(canvas).line(4, 4, 24, 6, 'd').line(24, 6, 43, 4, 'd')
}

function stoneLantern(): Bitmap {
  const canvas = new Bitmap(16, 27)
    .box(3, 21, 10, 4, STEEL)
    .cylinder(6, 15, 4, 7, STEEL)
    .box(3, 14, 10, 2, STEEL)
    .box(4, 8, 8, 6, STEEL)
    .rect(6, 10, 4, 3, 'Y')
  return finished(
    canvas
      .polygon([1, 9, 6, 3, 10, 3, 15, 9], (x) => (x < 7 ? 'C' : x < 11 ? 'f' : 'e'))
      .ball(8, 2.5, 1.6, 1.6, STEEL),
  )
}

function rowingBoat(): Bitmap {
  const hull = (top: number): number[] => [
    1,
    top + 2,
    20,
    top,
    27,
    top + 2,
    31,
    top + 5,
    27,
    top + 9,
    20,
    top + 11,
    1,
    top + 9,
  ]
  const canvas = new Bitmap(32, 18)
    .polygon(hull(5), 'x')
    .polygon(hull(2), 'w')
    .polygon([3, 5, 20, 4, 28, 7, 20, 11, 3, 10], (_, y) => (y < 6 ? 'u' : 'o'))
  return canvas.box(8, 4, 3, 7, PINE).box(18, 4, 3, 7, PINE).line(13, 8, 7, 16, 'P').outlined()
}

function buoy(): Bitmap {
  const canvas = new Bitmap(18, 26).ball(9, 20, 7, 4, 'Rrx').oval(9, 18, 6, 2.4, 'w')
  for (const [top, foot] of [
    [7, 4],
    [10, 13],
  ])
    canvas.line(top, 6, foot, 18, top < 9 ? 'R' : 'r')
  canvas
    .rect(6, 10, 6, 1, 'r')
    .ball(9, 14.5, 2, 2.4, 'Yyo')
    .box(6, 6, 6, 2, 'Rrx')
    .ball(9, 3.5, 2, 2.4, LAMPLIT)
  return new Bitmap(18, 26).oval(9, 23, 9, 3, 'A').stamp(canvas.outlined())
}

/** What stands about in streets, fields and harbours. */
export function drawStreetProps(): Frames {
  const mailbox = new Bitmap(16, 22)
    .cylinder(7, 11, 2, 9, 'Ooo')
    .ball(8, 6, 5, 4, 'Rrx')
    .box(3, 6, 10, 6, 'rrx')
    .rect(5, 6, 6, 1, 'k')
    .rect(6, 8, 4, 2, 'w')
  const signpost = new Bitmap(20, 27)
    .cylinder(9, 1, 3, 24, WOOD)
    .polygon([5, 3, 16, 3, 19, 6, 16, 9, 5, 9], 'P')
    .polygon([15, 11, 4, 11, 1, 14, 4, 17, 15, 17], 'O')
  return {
    'market-stall': marketStall(),
    well: well(),
    bench: bench(),
    'notice-board': noticeBoard(),
    cart: cart(),
    haystack: haystack(),
    scarecrow: scarecrow(),
    snowman: snowman(),
    campfire: campfire(0),
    ...series('campfire', 4, campfire),
    woodpile: woodpile(),
    'washing-line': washingLine(),
    'stone-lantern': stoneLantern(),
    mailbox: finished(mailbox),
    signpost: finished(signpost.rect(7, 6, 8, 1, 'o').rect(5, 14, 8, 1, 'u')),
    'rowing-boat': rowingBoat(),
    buoy: buoy(),
  }
}
