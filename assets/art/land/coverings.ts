import {
  Bitmap,
  CLEAR,
  type Frames,
  picture,
  series,
  strip,
} from '../../../packages/art/src/bitmap.ts'
import { type Edge, joined } from '../ground.ts'

const ice: Edge = (depth, x, y, below) => {
  if (depth < 0) return CLEAR
  if (depth === 0) return below ? 'B' : 'w'
  if (depth === 1) return below ? 'a' : 'B'
  return [4, 5, 7].includes((x + y) % 16) && x % 16 > 1 && y % 16 > 1 && x + y > 16 ? 'w' : 'A'
}

const GLINTS = strip(`
  ....w. ..w... B..... ......
  ...w.. ..w... .BB..B ....w.
  ..w..w wwwww. ...BB. ...w..
  .w..w. ..w... ...B.. ..w...
  w..... ..w... ..B... ......`)

/** Ice and boards keep their own colours, even beside lava. */
export function drawIceAndBoards(): Frames {
  return {
    ...joined('deck', 0, deck),
    ...joined('ice', 4, ice),
    ...series('ice-glint', 4, (variant) => new Bitmap(16, 16).stamp(GLINTS[variant], 3, 3)),
  }
}

const carpet: Edge = (depth, x, y) => {
  if (depth < 4) return ['x', 'r', 'P', 'x'][depth]
  const reach = Math.abs((x % 8) - 4) + Math.abs((y % 8) - 4)
  return reach === 1 && (x ^ y) & 8 ? 'R' : reach === 0 ? 'x' : 'r'
}

const deck: Edge = (depth, x, y) => {
  if (depth === 0) return 'u'
  if (y % 4 === 3 || (x + (y & 4) * 2) % 16 === 12) return 'o'
  return y % 4 === 0 && (x + (y & 4) * 2) % 16 < 8 ? 'p' : 'O'
}

const counter: Edge = (depth, x, _, below) => {
  if (depth === 0) return 'u'
  if (depth === 1) return below || x < 8 ? 'P' : 'q'
  return 'p'
}

/** Bit 0 of `ends` closes the west end, and bit 1 the east. */
function counterFront(ends: number): Bitmap {
  const front = new Bitmap(16, 16).rect(0, 8, 16, 8, (x, y) =>
    y > 10 && y < 14 && x % 8 === 7 ? 'u' : 'PquOooou'[y - 8],
  )
  if (ends & 1) front.rect(0, 8, 1, 8, 'u')
  if (ends & 2) front.rect(15, 8, 1, 8, 'u')
  return front
}

/** From the south only its lip shows, and the shadow in the dip beyond. */
const NORTH_LEDGE = picture(`
  ----------------
  -uuu-uuuu-uuu-u-
  uoouuuoouuoouuuu
  oOOooOOouOOooOOo
  OHHOOHHHOHHOOHHO
  HHHHHHGHHHHHHGHH
  GHGGGGGGHGGGGGGH`)

export function drawCoverings(): Frames {
  return {
    ...joined('carpet', 0, carpet),
    ...joined('counter', 0, counter),
    ...series('counter-front', 4, counterFront),
    'ledge/north': NORTH_LEDGE,
  }
}
