import { Bitmap, type Frames, picture, series, strip } from '../../packages/art/src/bitmap.ts'
import { plate, roof, STAR } from './building-parts.ts'

export const BALL = picture(`
  ....kkkk....
  ..kkRRrrkk..
  .kRwwRrrrxk.
  .kRwRrrrrxk.
  krRRrkkrrxxk
  kkrrkwwkxxkk
  kwkkkwCkkkfk
  kwwwCkkCCffk
  .kwwwCCCffk.
  .kCCCCffffk.
  ..kkffffkk..
  ....kkkk....`)

const MARKS = strip(`
  ..rr... .bbbbb. .rr.rr.
  ..rr... bb...bb rRrrrrr
  ..rr... ....bb. rrrrrrx
  ..rr... ...bb.. .rrrrx.
  ....... ....... ..rrx..
  ..rr... ...bb.. ...x...`)

const ARROW = picture(`
  ....PP....
  ...PwwP...
  ..PwwwwP..
  .PwwPPwwP.
  PwwP..PwwP
  PPP....PPP`)

const SPARKLE = picture(`
  ...Y...
  ...w...
  ..YwY..
  YwwwwwY
  ..YwY..
  ...w...
  ...Y...`)

function bubble(mark: Bitmap): Bitmap {
  const shape = new Bitmap(15, 15).box(1, 2, 13, 8, 'wwC').box(2, 1, 11, 10, 'wwC')
  return shape.rect(6, 10, 3, 2, 'w').dot(7, 12, 'w').stamp(mark, 4, 3).outlined()
}

/** Two posts and a roofed beam, with room to walk through. */
function arch(roofRamp: string, postRamp: string): Bitmap {
  const canvas = new Bitmap(40, 42)
  for (const x of [4, 31]) canvas.box(x, 14, 5, 24, postRamp).box(x - 1, 36, 7, 4, 'Cfe')
  canvas
    .box(4, 13, 32, 4, postRamp)
    .stamp(roof(38, 10, roofRamp), 1, 4)
    .stamp(plate(STAR), 14, 1)
  return new Bitmap(40, 42).oval(7, 40, 6, 2, '-').oval(34, 40, 6, 2, '-').stamp(canvas.outlined())
}

function sign(): Bitmap {
  const board = new Bitmap(16, 16).box(6, 9, 4, 5, 'oou').box(1, 1, 14, 9, 'POo')
  return board.rect(3, 4, 10, 1, 'u').rect(3, 6, 7, 1, 'u').outlined('u').shadowed(5, 2)
}

function pool(): Bitmap {
  const canvas = new Bitmap(26, 24).oval(13, 16, 11, 6, 'z').oval(13, 17, 9, 4, 'a')
  for (let stone = 0; stone < 12; stone++) {
    const angle = (stone * Math.PI) / 6
    canvas.ball(13 + Math.cos(angle) * 9.5, 15.5 + Math.sin(angle) * 5.5, 2.6, 2, 'Cfe')
  }
  return canvas.rect(9, 16, 4, 1, 'A').rect(14, 17, 3, 1, 'A').outlined('d')
}

function spring(frame: number): Bitmap {
  const canvas = pool()
  for (const left of [8, 13, 18]) {
    for (let y = left === 13 ? 1 : 4; y < 14; y++) {
      const x = left + Math.round(Math.sin(y * 0.7 + (frame * Math.PI) / 2 + left))
      canvas.dot(x, y, 'w').dot(x - 1, y, y > 9 ? 'C' : '~')
    }
  }
  return canvas
}

function fishingSpot(): Bitmap {
  const rod = pool().line(2, 19, 12, 2, 'u').line(3, 19, 13, 2, 'O').line(14, 2, 15, 14, 'w')
  return rod.rect(14, 14, 3, 2, 'r').rect(14, 16, 3, 1, 'w')
}

function stall(): Bitmap {
  const canvas = new Bitmap(26, 28)
    .rect(3, 8, 20, 12, 'u')
    .box(2, 8, 2, 12, 'OOo')
    .box(22, 8, 2, 12, 'OOo')
  canvas.rect(1, 1, 24, 9, (x, y) =>
    y === 9 && x % 4 < 2 ? '.' : ['wC', 'Vv'][((x - 1) >> 2) % 2][y > 6 ? 1 : 0],
  )
  canvas.ball(8, 17, 3, 3, 'Rrx').ball(18, 17, 3, 3, 'Bbc').ball(13, 17, 2, 2, 'wYy')
  return canvas.box(1, 19, 24, 7, 'POo').rect(3, 22, 20, 1, 'o').outlined().shadowed(13)
}

function caveMouth(): Bitmap {
  const rock = new Bitmap(24, 22)
    .ball(12, 16, 11, 15, 'Oou')
    .ball(4, 18, 3, 4, 'Oou')
    .ball(20, 18, 3, 4, 'Oou')
  return rock.oval(12, 18, 7, 11, 'u').oval(12, 19, 6, 10, 'k').outlined('u')
}

function barrier(): Bitmap {
  const legs = new Bitmap(18, 16).box(3, 2, 2, 12, 'ffe').box(13, 2, 2, 12, 'ffe')
  return legs
    .rect(1, 4, 16, 5, (x, y) => ['wf', 'rx'][((x + y) >> 2) % 2][y === 8 ? 1 : 0])
    .outlined()
    .shadowed(9, 2)
}

function fountain(frame: number): Bitmap {
  const canvas = new Bitmap(48, 48).ball(24, 31, 23, 16, 'fed').ball(24, 26, 23, 17, 'wCf')
  canvas.oval(24, 26, 19, 13, 'e').oval(24, 28, 18, 11, 'z').oval(24, 29, 17, 10, 'a')
  canvas.oval(24, 29, 8 + frame * 2, 4 + frame, 'A').oval(24, 28.5, 7 + frame * 2, 3.5 + frame, 'a')
  canvas.box(21, 16, 6, 14, 'Cfe').ball(24, 16, 9, 5, 'wCe').oval(24, 15, 7, 3, 'a')
  const stone = canvas.outlined('d').box(23, 3, 3, 13, 'wAa')
  for (let drop = 0; drop < 24; drop++) {
    const y = Math.round(4 - drop * 0.7 + drop * drop * 0.075)
    const color = (drop - frame + 4) % 4 < 2 ? 'w' : 'A'
    stone.rect(23 - (drop >> 1), y, 1, 2, color).rect(25 + (drop >> 1), y, 1, 2, color)
  }
  return stone
}

function statue(): Bitmap {
  const canvas = new Bitmap(16, 28)
    .box(2, 18, 12, 8, 'Cfe')
    .box(1, 16, 14, 3, 'wCe')
    .rect(5, 21, 6, 2, 'y')
  canvas
    .ball(8, 12, 5, 4, 'fed')
    .box(3, 1, 3, 5, 'Cfe')
    .box(10, 1, 3, 5, 'Cfe')
    .ball(8, 7, 5, 4, 'Cfe')
  return canvas.dot(6, 7, 'd').dot(10, 7, 'd').outlined().shadowed(8)
}

function lamp(): Bitmap {
  const canvas = new Bitmap(12, 30)
    .box(5, 9, 2, 17, 'eed')
    .box(3, 24, 6, 4, 'fed')
    .box(3, 4, 6, 6, 'wYy')
  return canvas.box(2, 3, 8, 2, 'eed').rect(4, 1, 4, 2, 'e').outlined().shadowed(6, 2)
}

function crystal(): Bitmap {
  const canvas = new Bitmap(18, 24)
  for (const [middle, top, radius] of [
    [9, 1, 4],
    [4, 11, 3],
    [14, 9, 3],
  ]) {
    canvas.fill((x, y) => {
      const across = x + 0.5 - middle
      if (y > 21 || Math.abs(across) > Math.min(radius, (y - top + 1) * 0.7)) return '.'
      return across < -1 ? 'A' : across < 0 ? 'w' : across < 2 ? 'B' : 'v'
    })
  }
  return canvas.outlined('c').shadowed(9)
}

function boat(): Bitmap {
  const canvas = new Bitmap(48, 48)
    .ball(24, 37, 22, 9, 'oou')
    .ball(24, 33, 23, 8, 'wCr')
    .oval(24, 33, 19, 5, (x) => (x % 5 ? 'O' : 'o'))
  for (let y = 4; y < 28; y++) {
    canvas.rect(25, y, Math.round((y - 2) * 0.7), 1, y % 10 > 6 ? 'R' : 'w')
    canvas.rect(22 - ((y - 6) >> 1), y, (y - 6) >> 1, 1, 'C')
  }
  return canvas.box(23, 1, 2, 33, 'OOu').outlined().shadowed(23, 6)
}

function tent(): Bitmap {
  const cloth = new Bitmap(48, 38).fill((x, y) => {
    const across = (x - 23.5) / Math.min(22, (y - 3) * 1.1)
    if (y < 4 || y > 35 || Math.abs(across) > 1) return '.'
    if (Math.abs(x - 23.5) < (y - 19) * 0.45) return 'k'
    return ['wPq', 'Yyo'][Math.floor((across + 1) * 3.5) % 2][
      across > 0.5 || y === 24 ? 2 : y > 24 ? 1 : 0
    ]
  })
  return cloth.rect(23, 1, 1, 5, 'u').rect(24, 1, 5, 3, 'r').outlined('u').shadowed(24)
}

function banner(): Bitmap {
  const cloth = new Bitmap(18, 30)
    .box(7, 23, 6, 5, 'Cfe')
    .box(9, 2, 2, 22, 'wwf')
    .ball(10, 2.5, 2, 1.6, 'wYy')
  return cloth
    .rect(1, 5, 8, 8, (x, y) => (Math.abs(y - 8.5) > x * 0.5 ? '.' : y > 9 ? 'x' : 'r'))
    .outlined()
    .shadowed(6, 2)
}

/** Whatever stands on the map and is neither a person, a plant nor a building. */
export function drawThings(): Frames {
  const arrow = new Bitmap(16, 16).stamp(ARROW, 3, 5).outlined('-')
  const sideways = arrow.redrawn((x, y) => arrow.at(y, x))
  const crate = new Bitmap(16, 17)
    .box(1, 1, 14, 14, 'POo')
    .box(3, 3, 10, 10, 'wwC')
    .stamp(MARKS[1], 4, 5)
  return {
    ball: new Bitmap(16, 15).stamp(BALL, 2, 1).shadowed(6, 2),
    gate: arch('Rrx', 'wCf'),
    safari: arch('Llm', 'Oou'),
    sign: sign(),
    spring: spring(0),
    ...series('spring', 4, spring),
    'fishing-spot': fishingSpot(),
    trader: stall(),
    door: new Bitmap(16, 16),
    exit: arrow,
    'exit/north': arrow,
    'exit/south': arrow.redrawn((x, y) => arrow.at(x, 15 - y)),
    'exit/west': sideways,
    'exit/east': sideways.mirrored(),
    'cave-mouth': caveMouth(),
    barrier: barrier(),
    unknown: crate.outlined('u').shadowed(8),
    fountain: fountain(0),
    ...series('fountain', 4, fountain),
    statue: statue(),
    lamp: lamp(),
    crystal: crystal(),
    boat: boat(),
    tent: tent(),
    banner: banner(),
    shadow: new Bitmap(14, 5).shadowed(7, 2.5),
    'shadow-wide': new Bitmap(28, 6).shadowed(14),
    sparkle: SPARKLE,
    'emote/alert': bubble(new Bitmap(8, 6).stamp(MARKS[0], 1, 0)),
    'emote/question': bubble(MARKS[1]),
    'emote/heart': bubble(MARKS[2]),
  }
}
