import { Bitmap, type Frames, picture } from '../../../packages/art/src/bitmap.ts'
import { STAR } from '../building-parts.ts'
import { BRASS, finished, STEEL, WOOD } from './parts.ts'

const BEAST = picture(`
  ...w......f...
  ...wC....Cf...
  f..wCCCCCff..e
  Cf.wwCCCCfe.fe
  CCfwdCCCdfeffe
  CCfwCCCCCfeffe
  CfffwCddfeefee
  Cf.fCffffee.ee
  C..wCwwwCfe..e
  ...wCwwwCfe...
  ..wCfCwwfCfe..
  ..wCfCCCfCfe..
  .wCCfeeeeCffe.`)

const ARMOUR = picture(`
  .w....rr......
  wCf..rRrx.....
  wCf..wCCf.....
  .o..wwCCfe....
  .o..wkkkke....
  .o..wCkCfe....
  .o...CCfe.....
  .o.wCffffCe...
  .owwCwwCCfCe..
  .owCewCCfBBBBc
  wCCe.wCCfBYYbc
  Cfe..wCffBYybc
  .o...yYyyBbbbc
  .o..wCCffeBbc.
  .o..wCf.Cfec..
  .o..wCe.Cfe...
  .o..Cfe.ffe...
  .o..wCe.Cfe...
  .o.wCfe.Cffe..`)

function plinth(width: number, height: number, top: number): Bitmap {
  return new Bitmap(width, height)
    .box(3, top + 3, width - 6, height - top - 6, 'fed')
    .box(1, height - 5, width - 2, 3, STEEL)
    .box(1, top, width - 2, 4, 'wCe')
}

function column(height: number): Bitmap {
  const canvas = new Bitmap(16, height)
    .box(1, height - 7, 14, 5, STEEL)
    .rect(3, 4, 10, height - 11, (x) => 'CwwCwCfCfe'[x - 3])
  return canvas.cylinder(2, height - 9, 12, 3, 'wCe')
}

function brokenPillar(): Bitmap {
  const whole = column(26)
  const breakAt = (x: number): number => [4, 4, 3, 3, 4, 6, 6, 7, 7, 6][x - 3] ?? 7
  const stump = whole.redrawn((x, y) =>
    y < breakAt(x)
      ? '.'
      : y < breakAt(x) + 3 && x > 2 && x < 13
        ? 'ffe'[y - breakAt(x)]
        : whole.at(x, y),
  )
  return finished(stump.line(8, 10, 10, 14, 'e').rect(2, 19, 4, 2, 'l').rect(3, 18, 2, 1, 'L'))
}

function candle(canvas: Bitmap, x: number, top: number): Bitmap {
  return canvas
    .cylinder(x, top + 3, 2, 4, 'wPP')
    .rect(x, top + 1, 2, 2, 'Y')
    .dot(x, top, 'y')
    .rect(x - 1, top + 7, 4, 1, 'y')
}

function altar(): Bitmap {
  const canvas = new Bitmap(48, 30)
    .box(1, 24, 46, 4, STEEL)
    .box(4, 17, 40, 8, 'fed')
    .box(2, 9, 44, 9, 'wCe')
    .box(16, 9, 16, 17, 'Vvc')
    .rect(16, 25, 16, 1, 'Y')
    .rect(17, 17, 14, 1, 'c')
    .stamp(STAR, 20, 18)
  for (const x of [7, 36]) canvas.box(x, 19, 5, 4, 'dde')
  return finished(
    candle(candle(canvas, 8, 5), 38, 5)
      .ball(24, 13, 4, 2, BRASS)
      .ball(24, 7, 4.5, 4.5, 'wAa'),
  )
}

function candelabra(): Bitmap {
  const canvas = new Bitmap(16, 30)
    .ball(8, 26, 4, 2, BRASS)
    .cylinder(7, 9, 2, 17, 'Yyy')
    .rect(3, 14, 10, 1, 'y')
    .rect(2, 11, 2, 3, 'Y')
    .rect(12, 11, 2, 3, 'y')
    .ball(8, 19, 2, 1.5, BRASS)
  return finished(candle(candle(candle(canvas, 2, 4), 12, 4), 7, 1))
}

function gravestone(): Bitmap {
  const canvas = new Bitmap(16, 21)
    .ball(8.5, 6, 5.5, 5, 'eed')
    .rect(3, 6, 11, 10, 'd')
    .ball(8, 7, 5, 5, 'CCf')
    .box(3, 7, 10, 9, 'Cfe')
    .rect(4, 6, 8, 2, 'f')
    .box(1, 15, 14, 4, STEEL)
  return finished(
    canvas
      .oval(8, 7, 2, 2, 'd')
      .rect(6, 7, 4, 1, 'C')
      .rect(5, 11, 6, 1, 'd')
      .rect(6, 13, 4, 1, 'd')
      .rect(10, 16, 3, 1, 'l')
      .rect(8, 15, 2, 2, 'R'),
  )
}

export function bell(): Bitmap {
  const canvas = new Bitmap(16, 17)
    .ball(8, 15, 2, 2, 'oou')
    .ball(8, 6, 5, 5, BRASS)
    .cylinder(3, 6, 10, 5, BRASS)
    .cylinder(2, 10, 12, 2, BRASS)
    .cylinder(1, 12, 14, 2, 'wYy')
  return canvas.rect(7, 0, 2, 2, 'd').rect(3, 9, 10, 1, 'o').rect(5, 3, 1, 5, 'w')
}

function hungBell(): Bitmap {
  const canvas = new Bitmap(32, 34)
  for (const x of [3, 25]) canvas.cylinder(x, 4, 4, 25, 'Rrx').box(x - 2, 28, 8, 4, STEEL)
  return finished(canvas.box(1, 2, 30, 5, WOOD).stamp(bell(), 8, 7).rect(15, 24, 1, 6, 'P'))
}

function tablet(): Bitmap {
  const canvas = new Bitmap(32, 34)
    .polygon([3, 29, 3, 5, 7, 1, 22, 1, 24, 5, 29, 7, 29, 29], (x, y) =>
      x > 26 ? 'o' : x < 5 || y < 3 ? 'P' : 'q',
    )
    .box(1, 28, 30, 4, 'pqo')
  canvas.oval(15, 10, 7, 4, 'u').oval(15, 10, 5.5, 2.6, 'p').ball(15, 10, 2.4, 2.4, 'Aaz')
  return finished(
    canvas.rect(7, 17, 18, 8, (x, y) => (y % 3 === 1 || (x * 7 + y * 3) % 5 < 2 ? '.' : 'u')),
  )
}

function trophy(): Bitmap {
  const canvas = plinth(16, 30, 16)
    .oval(8, 6, 7, 3, (x, y) => (Math.abs(x - 7.5) > 5 || y < 4 || y > 7 ? 'y' : '.'))
    .box(5, 15, 6, 3, BRASS)
    .cylinder(7, 10, 2, 5, 'Yyy')
  return finished(
    canvas
      .ball(8, 7, 4, 5, BRASS)
      .cylinder(4, 2, 8, 4, BRASS)
      .rect(4, 2, 8, 1, 'w')
      .rect(6, 22, 4, 2, 'Y'),
  )
}

/** For gyms, towers, tombs and great houses. */
export function drawHalls(): Frames {
  return {
    'gym-statue': finished(
      plinth(18, 32, 15).stamp(BEAST, 2, 4).box(5, 21, 8, 5, BRASS).rect(7, 23, 4, 1, 'u'),
    ),
    pillar: finished(column(42).cylinder(2, 7, 12, 2, 'wCe').box(1, 1, 14, 6, 'wCe')),
    'pillar-broken': brokenPillar(),
    altar: altar(),
    candelabra: candelabra(),
    gravestone: gravestone(),
    bell: hungBell(),
    tablet: tablet(),
    trophy: trophy(),
    armour: finished(new Bitmap(18, 28).box(2, 20, 14, 6, WOOD).stamp(ARMOUR, 1, 3)),
  }
}
