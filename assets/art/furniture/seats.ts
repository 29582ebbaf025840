import { Bitmap, type Frames, picture, strip } from '../../../packages/art/src/bitmap.ts'
import { BRASS, finished, PINE, table, WOOD } from './parts.ts'

const [CHAIR, CHAIR_NORTH, CHAIR_WEST] = strip(`
  ................ ................ ................
  ...Oo......Oo... ................ ...........Oo...
  ...OOOOOOOOOo... ................ ...........Oo...
  ...Oooooooooo... ................ ...........Oo...
  ...Ou.Ou.Ou.o... ................ ...........Oo...
  ...Ou.Ou.Ou.o... ....RRRRRRRr.... ...........Oo...
  ...OOOOOOOOOo... ...OoRrrrrrOo... ...........Oo...
  ...Ouuuuuuuuo... ...OOOOOOOOOo... ....RRRRRRxOo...
  ...ORRRRRRRro... ...Oooooooooo... ...RRrrrrrxOo...
  ...ORrrrrrrxo... ...OuxOuxOuxo... ...RrrrrrrxOo...
  ...OrrrrrrrxO... ...OuxOuxOuxo... ...rxxxxxxxOo...
  ...OOOOOOOOOo... ...OOOOOOOOOo... ...OOOOOOOOOo...
  ...ouuuuuuuou... ...ouuuuuuuou... ...ouuuuuuuou...
  ...ou......ou... ...ou......ou... ...ou......ou...
  ...ou......ou... ...ou......ou... ...ou......ou...
  ................ ................ ................
  ................ ................ ................`)

const TEAPOT = picture(`
  ....c....
  ..cwwCc..
  cwwwwwCcc
  .cwbBbC.c
  .cwwwCfc.
  ..cccc...`)

const CUP = picture(`
  .eee.
  ewuwe
  ewwCe
  .eee.`)

const POSY = picture(`
  .R.Y..
  RrmyY.
  .mlmw.
  ..lm..
  .cBbc.
  .cBbc.
  ..cc..`)

function bed(width: number, quilt: string): Bitmap {
  const canvas = new Bitmap(width, 36)
    .box(1, 2, width - 2, 9, WOOD)
    .rect(3, 5, width - 6, 1, 'u')
    .box(2, 8, width - 4, 22, 'CCf')
  for (let x = 3; x < width - 8; x += 14) canvas.box(x, 9, width > 16 ? 12 : 10, 5, 'wwf')
  canvas
    .box(1, 16, width - 2, 14, quilt)
    .rect(2, 19, width - 4, 10, (x, y) => ((((x + 2) >> 2) + ((y + 1) >> 2)) % 2 ? quilt[0] : '.'))
  canvas.box(1, 15, width - 2, 4, 'wwf').box(1, 29, width - 2, 5, WOOD)
  for (const x of [1, width - 3]) canvas.box(x, 1, 2, 10, PINE).box(x, 27, 2, 7, PINE)
  return finished(canvas)
}

function bunk(): Bitmap {
  const canvas = new Bitmap(32, 34).rect(2, 12, 28, 14, 'd')
  for (const [top, quilt] of [
    [4, 'Bbc'],
    [20, 'Llm'],
  ] as const) {
    canvas
      .box(2, top, 28, 8, 'CCf')
      .box(4, top + 1, 6, 5, 'wwf')
      .box(11, top, 19, 8, quilt)
      .rect(11, top, 2, 7, 'w')
      .box(1, top + 7, 30, 3, WOOD)
  }
  for (const x of [1, 29]) canvas.box(x, 1, 2, 31, PINE)
  for (let y = 13; y < 30; y += 4) canvas.rect(21, y, 6, 1, 'P').rect(21, y + 1, 6, 1, 'u')
  return finished(canvas.rect(20, 10, 1, 22, 'O').rect(26, 10, 1, 22, 'O'))
}

function sofa(width: number, ramp: string): Bitmap {
  const canvas = new Bitmap(width, 23)
    .box(3, 1, width - 6, 11, ramp)
    .rect(2, 2, 1, 9, ramp[0])
    .rect(width - 3, 2, 1, 9, ramp[2])
  const seat = width > 16 ? (width - 8) / 2 : 8
  for (let x = 4; x < width - 5; x += seat) {
    canvas
      .dot(x + seat / 2, 5, ramp[2])
      .rect(x, 9, seat, 1, ramp[2])
      .box(x, 10, seat, 6, `${ramp[0]}${ramp[0]}${ramp[1]}`)
  }
  canvas
    .rect(3, 16, width - 6, 3, ramp[2])
    .rect(2, 19, 2, 2, 'o')
    .rect(width - 4, 19, 2, 2, 'o')
  for (const x of [1, width - 4]) canvas.box(x, 8, 3, 11, ramp).rect(x, 14, 3, 1, ramp[2])
  return finished(canvas)
}

function roundTable(): Bitmap {
  const canvas = new Bitmap(18, 23).rect(4, 15, 2, 6, 'o').rect(12, 15, 2, 6, 'u')
  canvas.rect(1, 10, 16, 8, (x, y) => (y > 17 - Math.abs(x - 8.5) / 3 ? '.' : x % 3 ? 'B' : 'b'))
  return finished(canvas.oval(9, 10, 8, 4.5, 'w').stamp(POSY, 6, 4))
}

function banquet(): Bitmap {
  const canvas = table(48, 32, 3, 'wwC')
    .rect(1, 23, 46, 4, (x, y) => (y === 26 && x % 4 === 0 ? '.' : x % 4 === 0 ? 'f' : 'C'))
    .rect(1, 11, 46, 5, 'x')
    .rect(1, 12, 46, 3, 'r')
  for (const x of [9, 24, 39])
    for (const y of [7, 19.5])
      canvas
        .oval(x, y, 3.5, 2.5, 'f')
        .oval(x, y - 0.4, 2.5, 1.6, 'C')
        .rect(x + 5, Math.floor(y) - 2, 1, 4, 'e')
  canvas.ball(24, 13, 5, 3, BRASS).ball(22.5, 11, 2, 2, 'Llm').ball(26, 11, 2, 2, 'Vvc')
  for (const x of [15, 32])
    canvas
      .rect(x - 1, 13, 3, 1, 'Y')
      .rect(x, 9, 1, 4, 'P')
      .rect(x, 7, 1, 2, 'y')
  return finished(canvas)
}

function throne(): Bitmap {
  const canvas = new Bitmap(20, 32)
    .ball(10, 9, 7, 6, BRASS)
    .box(3, 9, 14, 14, BRASS)
    .oval(10, 10, 4, 4, 'x')
    .rect(6, 10, 8, 11, 'x')
    .rect(7, 9, 6, 10, 'r')
  canvas
    .box(4, 20, 12, 6, 'RRr')
    .box(3, 25, 14, 5, BRASS)
    .ball(10, 3, 2, 2, 'wAa')
    .dot(9, 12, 'Y')
    .dot(10, 16, 'Y')
  for (const x of [1, 16]) canvas.box(x, 18, 3, 12, BRASS).ball(x + 1.5, 17.5, 1.8, 1.8, 'wYy')
  return finished(canvas)
}

/** What is slept in, sat on or eaten at. */
export function drawSeats(): Frames {
  const stool = new Bitmap(16, 16)
    .rect(4, 7, 1, 7, 'f')
    .rect(11, 7, 1, 7, 'e')
    .rect(5, 11, 6, 1, 'e')
    .oval(8, 6, 5, 3, 'x')
    .ball(8, 4.5, 5, 3, 'Rrr')
  const laid = table(32, 32, 3)
    .rect(8, 3, 16, 23, (x, y) => ['wR', 'Rr'][(x >> 1) % 2][(y >> 1) % 2])
    .oval(16, 14, 7, 6, 'w')
  return {
    bed: bed(16, 'Bbc'),
    'bed-double': bed(32, 'Rrx'),
    bunk: bunk(),
    chair: finished(CHAIR),
    'chair-north': finished(CHAIR_NORTH),
    'chair-west': finished(CHAIR_WEST),
    'chair-east': finished(CHAIR_WEST.mirrored()),
    stool: finished(stool),
    sofa: sofa(32, 'Bbc'),
    armchair: sofa(16, 'Rrx'),
    throne: throne(),
    table: finished(laid.stamp(TEAPOT, 12, 10).stamp(CUP, 2, 13).stamp(CUP, 25, 8)),
    'table-round': roundTable(),
    'table-long': banquet(),
  }
}
