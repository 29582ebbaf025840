import { Bitmap, type Frames, picture, series } from '../../../packages/art/src/bitmap.ts'
import { FLASK, HEART } from '../building-parts.ts'
import { BRASS, bottle, cabinet, ENAMEL, finished, glass, IRON, STEEL, table } from './parts.ts'

const SMALL_BALL = picture(`
  .kkk.
  kRrrk
  kwwCk
  .kkk.`)

const MICROSCOPE = picture(`
  ..dd...
  ..Cf...
  ..Cfd..
  ..Cf.d.
  ..e..d.
  .ffffd.
  ....dd.
  .ddddd.`)

const WARES = ['Vv', 'Yy', 'Ll', 'Rr', 'az']

function healingMachine(): Bitmap {
  const canvas = cabinet(32, 34, 11, 14, ['wwC', 'Rrx'])
    .box(8, 1, 16, 11, ENAMEL)
    .rect(10, 3, 12, 7, 'c')
    .stamp(HEART, 12, 4)
    .box(5, 13, 22, 10, 'efw')
  for (const x of [7, 13, 19]) for (const y of [14, 18]) canvas.stamp(SMALL_BALL, x + 1, y)
  for (const x of [2, 27]) canvas.cylinder(x, 6, 3, 7, 'wLl').rect(x, 5, 3, 1, 'f')
  return finished(canvas.rect(4, 28, 24, 1, 'w').rect(14, 27, 4, 3, 'w'))
}

function labMachine(frame: number): Bitmap {
  const canvas = cabinet(32, 34, 1, 5, [ENAMEL, STEEL])
    .box(3, 8, 16, 11, 'dnw')
    .box(1, 20, 30, 6, ENAMEL)
  for (let x = 5; x < 17; x++)
    canvas.rect(x, 12 + Math.round(Math.sin((x + frame * 2) * (Math.PI / 4)) * 2.4), 1, 2, 'L')
  canvas.oval(25, 11.5, 3.5, 3.5, 'd').oval(25, 11.5, 2.5, 2.5, 'w').line(24, 12, 26, 10, 'r')
  for (const [lamp, color] of [...'rYl'].entries())
    canvas.rect(21 + lamp * 3, 17, 2, 2, lamp === frame ? 'w' : color)
  canvas
    .rect(4, 22, 14, 2, (x, y) => ((x + y) % 2 ? 'd' : 'f'))
    .rect(22, 22, 2, 2, 'r')
    .rect(26, 22, 2, 2, 'b')
  return finished(canvas.rect(4, 27, 24, 3, (x) => (x % 3 === 0 ? 'd' : '.')))
}

function tank(frame: number): Bitmap {
  const canvas = new Bitmap(18, 36)
    .cylinder(1, 27, 16, 7, STEEL)
    .cylinder(2, 7, 14, 20, 'HLl')
    .cylinder(1, 4, 16, 4, STEEL)
    .ball(9, 4, 8, 3, ENAMEL)
  canvas
    .ball(9, 17 + (frame >> 1), 3.4, 4.4, 'lmn')
    .rect(4, 10, 1, 14, 'w')
    .rect(1, 27, 16, 1, 'w')
    .rect(4, 30, 2, 2, 'r')
    .rect(8, 30, 5, 2, 'd')
  return finished(canvas.dot(13, 24 - frame * 4, 'w').dot(7, 12 - frame, 'w'))
}

function server(): Bitmap {
  const canvas = cabinet(16, 34, 1, 4, ['fed', IRON])
  for (let y = 7; y < 30; y += 5)
    canvas
      .box(3, y, 10, 4, 'eek')
      .rect(4, y + 1, 4, 1, 'k')
      .dot(9, y + 1, 'L')
      .dot(11, y + 1, y % 3 ? 'Y' : 'r')
  return finished(canvas)
}

function coil(frame: number): Bitmap {
  const canvas = new Bitmap(18, 36)
    .box(2, 27, 14, 7, 'fed')
    .rect(3, 30, 12, 2, (x, y) => ((x + y) % 4 < 2 ? 'Y' : 'k'))
    .cylinder(7, 10, 4, 18, IRON)
  for (let y = 14; y < 27; y += 3)
    canvas.cylinder(5 - (y > 20 ? 1 : 0), y, y > 20 ? 10 : 8, 2, BRASS)
  const body = finished(canvas.ball(9, 8, 5, 5, 'wCe'))
  const spark = new Bitmap(18, 36)
    .line(4, 4, 2, 3, 'Y')
    .line(2, 3, 3, 1, 'w')
    .line(15, 9, 17, 11, 'Y')
    .line(17, 11, 15, 14, 'w')
  return frame < 2 ? body.stamp(spark) : body.stamp(spark.mirrored())
}

function labBench(): Bitmap {
  const canvas = cabinet(32, 26, 7, 9, ['wwC', STEEL])
    .stamp(FLASK, 3, 7)
    .stamp(MICROSCOPE, 23, 5)
    .rect(12, 12, 10, 2, 'o')
  for (const [tube, color] of [...'rYv'].entries())
    canvas.rect(13 + tube * 3, 6, 2, 3, 'A').rect(13 + tube * 3, 9, 2, 3, color)
  for (const x of [3, 17]) canvas.box(x, 18, 12, 5, 'CCe').rect(x + 4, 20, 4, 1, 'd')
  return finished(canvas)
}

function deskWithComputer(): Bitmap {
  const canvas = table(32, 28, 10)
    .box(4, 2, 14, 11, 'Cfd')
    .rect(6, 4, 10, 7, 'c')
    .rect(7, 5, 6, 1, 'A')
    .rect(7, 7, 8, 1, 'a')
    .rect(7, 9, 4, 1, 'a')
    .rect(9, 13, 4, 1, 'd')
  canvas
    .box(4, 15, 14, 4, 'wCe')
    .rect(5, 16, 12, 2, (x, y) => ((x + y) % 2 ? 'e' : '.'))
    .ball(21, 17, 1.5, 2, ENAMEL)
  return finished(
    canvas.box(22, 3, 7, 12, STEEL).rect(24, 5, 3, 1, 'd').rect(24, 7, 3, 1, 'd').dot(25, 11, 'l'),
  )
}

function shopShelf(): Bitmap {
  const canvas = cabinet(32, 32, 1, 4, ['Bbc', ENAMEL])
  for (const y of [6, 14, 22])
    canvas
      .rect(3, y, 26, 6, 'd')
      .rect(2, y + 6, 28, 1, 'w')
      .rect(6, y + 7, 3, 1, 'Y')
      .rect(20, y + 7, 3, 1, 'Y')
  for (let slot = 0; slot < 6; slot++)
    canvas
      .stamp(bottle(WARES[slot >> 1]), 4 + slot * 4, 7)
      .box(4 + slot * 4, 23, 4, 5, slot < 3 ? 'POo' : 'ABb')
  for (let slot = 0; slot < 5; slot++)
    canvas.stamp(slot < 3 ? SMALL_BALL : SMALL_BALL.swapped('Rr', 'Bb'), 3 + slot * 5, 16)
  return finished(canvas)
}

function vendingMachine(): Bitmap {
  const canvas = cabinet(18, 32, 1, 4, ['SRr', 'Rrx'])
    .rect(3, 7, 10, 14, 'c')
    .rect(3, 13, 10, 1, 'w')
    .rect(3, 20, 10, 1, 'w')
  for (let slot = 0; slot < 6; slot++)
    canvas.stamp(
      bottle(WARES[slot % 5]),
      3 + (slot % 3) * 3 + (slot % 3 > 0 ? 1 : 0),
      slot < 3 ? 8 : 15,
    )
  return finished(canvas.rect(14, 9, 1, 3, 'k').dot(14, 14, 'Y').box(4, 24, 9, 4, 'kkR'))
}

/** It is drawn high in its cell, so as to stand on a counter. */
function till(): Bitmap {
  const canvas = new Bitmap(16, 24)
    .box(2, 7, 12, 8, STEEL)
    .box(5, 2, 8, 5, IRON)
    .rect(7, 4, 4, 1, 'L')
    .rect(2, 12, 12, 1, 'd')
    .dot(8, 13, 'Y')
  return canvas
    .rect(4, 8, 8, 3, (x, y) => (x % 2 || y === 9 ? '.' : x === 10 ? 'r' : 'd'))
    .outlined()
}

function displayCase(): Bitmap {
  const canvas = cabinet(16, 28, 15, 3, ['Rrx', 'Oou'])
    .rect(1, 2, 14, 14, 'w')
    .stamp(glass(12, 9, 'wAA'), 2, 7)
    .rect(2, 3, 12, 3, 'A')
    .rect(5, 21, 6, 2, 'Y')
  return finished(
    canvas
      .rect(4, 14, 8, 2, 'r')
      .polygon([4, 10, 6, 8, 10, 8, 12, 10, 8, 15], (x, y) => (y < 10 ? 'V' : x < 8 ? 'v' : 'c')),
  )
}

/** For a lab, a hospital and a shop. */
export function drawMachines(): Frames {
  return {
    'healing-machine': healingMachine(),
    'lab-machine': labMachine(0),
    ...series('lab-machine', 4, labMachine),
    'lab-tank': tank(0),
    ...series('lab-tank', 4, tank),
    coil: coil(0),
    ...series('coil', 4, coil),
    'lab-bench': labBench(),
    server: server(),
    pc: deskWithComputer(),
    'shop-shelf': shopShelf(),
    'vending-machine': vendingMachine(),
    till: till(),
    'display-case': displayCase(),
  }
}
