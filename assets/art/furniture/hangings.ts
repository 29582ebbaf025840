import { Bitmap, type Frames, series } from '../../../packages/art/src/bitmap.ts'
import { STAR } from '../building-parts.ts'
import { FLAMES } from '../things/flames.ts'
import { BALL } from '../things.ts'
import { BRASS, books, bottle, glass, PINE, WOOD } from './parts.ts'
import { WALL_CHART } from './trades.ts'

/** As tall as a wall's face, whose panelling begins at row 22. */
function face(width = 16): Bitmap {
  return new Bitmap(width, 32)
}

/** Outlines a piece, and has it cast a shadow on the wall. */
function hung(piece: Bitmap): Bitmap {
  const body = piece.outlined('u')
  return body.redrawn((x, y) => (body.at(x - 1, y - 1) === '.' ? '.' : '-')).stamp(body)
}

function window(width: number): Bitmap {
  const canvas = face(width)
    .rect(2, 7, width - 4, 13, 'w')
    .stamp(glass(width - 6, 11), 3, 8)
    .rect(3, 16, width - 6, 3, (x, y) => (y > 16 || x % 7 < 4 ? 'L' : '.'))
  canvas
    .rect(3, 13, width - 6, 1, 'w')
    .rect(width / 2, 8, 1, 11, 'w')
    .box(1, 19, width - 2, 2, 'wwf')
  if (width === 16) return hung(canvas)
  const curtain = face(width).rect(1, 6, 7, 15, (x, y) =>
    x > 7 - (y < 15 ? (y - 6) / 2.4 : 2.6) ? '.' : y === 15 ? 'Y' : 'RrRx'[x % 4],
  )
  return hung(
    canvas
      .stamp(curtain)
      .stamp(curtain.mirrored())
      .box(1, 5, width - 2, 2, WOOD),
  )
}

function stainedGlass(): Bitmap {
  const pane = (x: number, y: number): string => {
    const reach = Math.abs(x - 7.5) + Math.abs(y - 13.5)
    return reach < 3 ? 'Y' : reach === 3 || reach === 6 ? 'k' : reach < 6 ? 'r' : y > 13 ? 'l' : 'a'
  }
  return hung(
    face()
      .oval(8, 10, 6, 7, 'f')
      .rect(2, 10, 12, 13, 'f')
      .oval(8, 10, 4.4, 5.6, pane)
      .rect(4, 10, 8, 12, pane)
      .box(1, 22, 14, 2, 'wCe'),
  )
}

function framed(art: Bitmap, ramp: string, width = 16): Bitmap {
  const left = (width - art.width) / 2
  return hung(
    face(width)
      .box(left - 1, 18 - art.height, art.width + 2, art.height + 2, ramp)
      .stamp(art, left, 19 - art.height),
  )
}

function torch(frame: number): Bitmap {
  const bracket = face()
    .box(6, 17, 4, 4, 'edd')
    .cylinder(7, 14, 2, 10, 'Ooo')
    .cylinder(5, 13, 6, 3, 'fed')
  return hung(bracket).stamp(FLAMES[frame], 4, 4)
}

function door(): Bitmap {
  const canvas = face()
    .box(1, 7, 14, 25, PINE)
    .box(3, 9, 10, 23, 'uou')
    .box(5, 11, 6, 8, 'uoO')
    .box(5, 22, 6, 8, 'uoO')
  return canvas.rect(11, 20, 2, 2, 'Y').outlined('u')
}

/** What hangs on a wall. */
export function drawHangings(): Frames {
  const landscape = new Bitmap(12, 8)
    .fill('A')
    .polygon([0, 7, 4, 1, 9, 7], 'e')
    .rect(3, 2, 2, 1, 'w')
    .rect(0, 6, 12, 2, 'l')
    .rect(9, 1, 2, 2, 'Y')
    .rect(6, 7, 5, 1, 'a')
  const sitter = new Bitmap(10, 12)
    .fill('n')
    .oval(5, 12, 4.5, 4, 'r')
    .rect(4, 8, 2, 2, 'w')
    .oval(5, 4, 3.4, 3.4, 'f')
    .oval(5, 5.5, 2.4, 2.6, 'S')
    .dot(3, 5, 'k')
    .dot(6, 5, 'k')
  const sums = new Bitmap(26, 11)
    .fill('n')
    .oval(6, 5.5, 4, 4, 'C')
    .oval(6, 5.5, 3, 3, 'n')
    .rect(3, 5, 6, 1, 'C')
    .rect(13, 2, 11, 7, (x, y) => (y % 3 === 2 && (x + y) % 5 > 0 ? 'C' : '.'))
    .rect(20, 10, 3, 1, 'Y')
  const tapestry = face()
    .polygon([2, 5, 14, 5, 14, 22, 8, 27, 2, 22], 'Y')
    .polygon([3, 5, 13, 5, 13, 21.5, 8, 25.5, 3, 21.5], (x) => (x > 10 ? 'c' : 'b'))
  const buoy = face().oval(8, 13, 6.5, 6.5, (x, y) =>
    Math.hypot(x - 7.5, y - 12.5) < 3
      ? '.'
      : ['Rr', 'wC'][Math.min(Math.abs(x - 7.5), Math.abs(y - 12.5)) < 2 ? 0 : 1][
          x + y > 20 ? 1 : 0
        ],
  )
  const row = books(8, 4)
  return {
    window: window(16),
    'window-wide': window(32),
    'stained-glass': stainedGlass(),
    porthole: hung(
      face()
        .ball(8, 13, 6.5, 6.5, BRASS)
        .oval(8, 13, 4.4, 4.4, (x, y) =>
          y > 13 ? (y === 14 && x % 3 ? 'a' : 'z') : x + y === 16 ? 'w' : 'A',
        ),
    ),
    picture: framed(landscape, WOOD),
    portrait: framed(sitter, BRASS),
    'wall-map': framed(WALL_CHART, WOOD, 32),
    blackboard: framed(sums, PINE, 32),
    poster: hung(face().box(1, 5, 14, 16, 'YYy').stamp(BALL, 2, 6).rect(4, 19, 8, 1, 'x')),
    'wall-clock': hung(
      face()
        .ball(8, 12, 5.5, 5.5, 'Rrx')
        .oval(8, 12, 4, 4, 'w')
        .rect(7, 9, 1, 4, 'k')
        .rect(8, 12, 2, 1, 'k'),
    ),
    tapestry: hung(tapestry.stamp(STAR, 4, 12).box(1, 4, 14, 2, WOOD)),
    torch: torch(0),
    ...series('torch', 4, torch),
    lifebuoy: hung(buoy),
    'wall-shelf': hung(
      face()
        .stamp(row.swapped('k', '.'), 2, 9)
        .stamp(bottle('Ll'), 11, 11)
        .box(1, 16, 14, 2, PINE)
        .rect(3, 18, 1, 2, 'o')
        .rect(12, 18, 1, 2, 'o'),
    ),
    'inner-door': door(),
  }
}
