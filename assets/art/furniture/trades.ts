import { Bitmap, type Frames } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'
import { BRASS, finished, PINE, STEEL, table, WOOD } from './parts.ts'

export function barrel(): Bitmap {
  const canvas = new Bitmap(16, 21)
    .cylinder(3, 5, 10, 14, WOOD)
    .cylinder(2, 7, 12, 10, WOOD)
    .rect(6, 7, 1, 12, 'u')
    .rect(9, 7, 1, 12, 'u')
  for (const y of [9, 15]) canvas.cylinder(2, y, 12, 1, STEEL)
  return finished(
    canvas.oval(8, 5, 5.5, 3.5, 'P').oval(8, 5, 4.4, 2.4, 'O').rect(5, 4, 6, 1, 'o').dot(9, 6, 'u'),
  )
}

export function crate(): Bitmap {
  const canvas = new Bitmap(16, 20)
    .box(1, 7, 14, 11, WOOD)
    .box(3, 9, 10, 7, 'uuO')
    .line(3, 15, 12, 9, 'O')
    .line(4, 15, 12, 10, 'o')
    .line(3, 14, 11, 9, 'O')
  return finished(canvas.box(1, 1, 14, 7, PINE).rect(5, 2, 1, 5, 'o').rect(10, 2, 1, 5, 'o'))
}

function sacks(): Bitmap {
  const sack = new Bitmap(14, 17)
    .polygon([3, 1, 11, 1, 9, 5, 5, 5], 'P')
    .ball(7, 9, 5, 5, 'Ppq')
    .cylinder(2, 9, 10, 6, 'Ppq')
    .cylinder(1, 13, 12, 3, 'Ppq')
  const tied = sack
    .rect(5, 4, 4, 1, 'x')
    .dot(6, 2, 'q')
    .line(5, 6, 4, 8, 'q')
    .rect(6, 9, 1, 5, 'o')
    .rect(5, 9, 3, 3, (x, y) => ((x + y) % 2 ? 'o' : 'y'))
    .outlined('u')
  return finished(new Bitmap(20, 23).stamp(tied, 6, 0).stamp(tied, 0, 5))
}

function chart(width: number, height: number): Bitmap {
  const land = (x: number, y: number): boolean =>
    Math.sin(x / 1.9) * 1.3 +
      Math.cos(y / 1.4 + x / 3) +
      4.4 -
      Math.hypot((x / width - 0.5) * 11, (y / height - 0.46) * 11) >
    0.4
  const sheet = new Bitmap(width, height).fill((x, y) =>
    land(x, y) ? (land(x, y + 1) ? (noise(x, y) % 9 ? 'H' : 'l') : 'm') : 'A',
  )
  sheet
    .line(width >> 2, height >> 1, width >> 1, (height >> 1) - 1, (x) => (x % 2 ? 'x' : '.'))
    .rect(width >> 1, (height >> 1) - 2, 2, 2, 'r')
  return new Bitmap(width + 2, height + 2)
    .box(0, 0, width + 2, height + 2, 'wPp')
    .stamp(sheet, 1, 1)
}

export const WALL_CHART: Bitmap = chart(26, 13)

function mapTable(): Bitmap {
  const canvas = table(48, 32, 2, WOOD)
    .stamp(chart(30, 15), 4, 5)
    .cylinder(38, 5, 3, 11, 'wPq')
    .cylinder(42, 7, 3, 11, 'wPq')
    .rect(38, 10, 3, 1, 'r')
  return finished(
    canvas
      .ball(40, 20, 2.6, 2.4, BRASS)
      .dot(40, 19, 'k')
      .line(28, 13, 26, 19, 'd')
      .line(28, 13, 31, 19, 'd'),
  )
}

function desk(): Bitmap {
  const canvas = table(32, 26, 7, WOOD)
    .box(19, 19, 11, 5, WOOD)
    .rect(23, 21, 3, 1, 'Y')
    .rect(7, 10, 15, 7, 'm')
    .box(10, 10, 8, 6, 'wwC')
    .rect(11, 12, 5, 1, 'e')
    .rect(11, 14, 3, 1, 'e')
  canvas
    .rect(23, 13, 3, 3, 'c')
    .line(24, 12, 27, 7, 'w')
    .line(25, 12, 28, 8, 'C')
    .rect(4, 6, 1, 6, 'Y')
    .rect(3, 12, 4, 1, 'y')
    .box(2, 3, 8, 4, 'Llm')
  return finished(canvas)
}

function tripod(canvas: Bitmap, x: number, top: number): Bitmap {
  const floor = canvas.height - 3
  for (const reach of [0, -5, 5])
    canvas
      .line(x, top, x + reach, floor - (reach ? 0 : 2), reach ? 'O' : 'u')
      .line(x + 1, top, x + 1 + reach, floor - (reach ? 0 : 2), reach ? 'o' : 'u')
  return canvas
}

function telescope(): Bitmap {
  const canvas = tripod(new Bitmap(24, 30), 11, 14).polygon([2, 14, 18, 2, 22, 8, 4, 17], (x, y) =>
    x * 0.62 + y < 15.5 ? 'w' : x * 0.62 + y < 18.5 ? 'Y' : 'y',
  )
  return finished(
    canvas
      .line(13, 6, 16, 10, 'o')
      .line(7, 11, 9, 14, 'o')
      .line(18, 2, 21, 7, 'a')
      .line(19, 2, 22, 7, 'A')
      .ball(12, 14, 2, 2, STEEL),
  )
}

function easel(): Bitmap {
  const canvas = tripod(new Bitmap(18, 30), 8, 1)
    .box(2, 4, 14, 13, 'wwf')
    .rect(3, 5, 12, 6, 'A')
    .rect(3, 11, 12, 4, 'L')
    .polygon([3, 12, 8, 6, 13, 12], 'v')
  return finished(
    canvas.rect(12, 6, 2, 2, 'Y').dot(7, 7, 'w').dot(5, 13, 'r').box(1, 17, 16, 2, WOOD),
  )
}

function globe(): Bitmap {
  const canvas = new Bitmap(16, 24)
    .ball(8, 20, 5, 2, WOOD)
    .cylinder(7, 14, 2, 6, 'Ooo')
    .oval(8.5, 8.5, 6.5, 7, (x) => (x > 6 ? 'y' : '.'))
    .ball(7.5, 8, 5.5, 5.5, 'Aaz')
  return finished(
    canvas.oval(6, 6, 2.4, 1.6, 'L').oval(7, 9, 1.2, 2.4, 'l').oval(11, 9, 1.4, 2, 'm'),
  )
}

function shipsWheel(): Bitmap {
  const canvas = new Bitmap(24, 30).box(9, 12, 6, 14, 'ouu').box(7, 25, 10, 3, WOOD)
  canvas.oval(11.5, 11.5, 8, 8, (x, y) =>
    Math.hypot(x - 11, y - 11) < 5.6 ? '.' : x + y < 22 ? 'O' : 'o',
  )
  for (const [across, down] of [
    [10, 0],
    [0, 10],
    [7, 7],
    [7, -7],
  ])
    canvas.line(11 - across, 11 - down, 11 + across, 11 + down, 'O')
  return finished(canvas.ball(11.5, 11.5, 2.5, 2.5, 'wYy'))
}

function anvil(): Bitmap {
  const canvas = new Bitmap(20, 21)
    .cylinder(4, 13, 12, 6, WOOD)
    .oval(10, 13, 6, 2.4, 'P')
    .box(6, 11, 9, 3, 'edd')
    .cylinder(8, 7, 5, 5, 'edd')
  return finished(
    canvas
      .polygon([1, 3, 19, 3, 19, 7, 15, 9, 7, 9], (_, y) => (y < 4 ? 'w' : y < 6 ? 'f' : 'e'))
      .rect(10, 3, 6, 2, 'y')
      .rect(10, 3, 2, 2, 'Y'),
  )
}

function mineCart(): Bitmap {
  const canvas = new Bitmap(32, 25)
    .rect(1, 21, 30, 2, (_, y) => (y === 21 ? 'f' : 'd'))
    .box(3, 6, 26, 5, 'fde')
  for (const [x, y, ramp] of [
    [9, 7, 'edk'],
    [22, 7, 'edk'],
    [13, 5, 'edk'],
    [18, 5, 'wYy'],
    [15, 8, 'edk'],
    [7, 9, 'Aaz'],
  ] as const)
    canvas.ball(x, y, 3.2, 3, ramp)
  canvas
    .polygon([3, 11, 29, 11, 26, 19, 6, 19], (x, y) =>
      x % 8 === 0 ? (y % 3 ? 'u' : 'P') : x > 24 ? 'u' : 'o',
    )
    .box(2, 10, 28, 3, STEEL)
  for (const x of [10, 22])
    canvas
      .oval(x, 19, 4, 4, 'k')
      .ball(x, 19, 3, 3, 'fed')
      .rect(x - 1, 18, 2, 2, 'k')
  return finished(canvas)
}

function dummy(): Bitmap {
  const canvas = new Bitmap(18, 28)
    .box(4, 23, 10, 3, WOOD)
    .cylinder(8, 16, 2, 8, 'Ooo')
    .box(1, 11, 16, 2, WOOD)
    .ball(9, 14, 5, 6, 'Ppq')
    .ball(9, 5, 3.6, 3.6, 'Ppq')
  return finished(
    canvas
      .rect(6, 4, 7, 1, 'r')
      .oval(9, 14, 3, 3, 'r')
      .oval(9, 14, 2, 2, 'w')
      .rect(8, 13, 2, 2, 'r')
      .rect(7, 8, 4, 1, 'u'),
  )
}

/** Stores, and the tools of a trade. */
export function drawTrades(): Frames {
  return {
    barrel: barrel(),
    crate: crate(),
    crates: new Bitmap(32, 31).stamp(crate(), 0, 11).stamp(crate(), 15, 11).stamp(crate(), 6, 0),
    sacks: sacks(),
    'map-table': mapTable(),
    desk: desk(),
    telescope: telescope(),
    easel: easel(),
    globe: globe(),
    'ships-wheel': shipsWheel(),
    anvil: anvil(),
    'mine-cart': mineCart(),
    dummy: dummy(),
  }
}
