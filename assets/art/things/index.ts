import { Bitmap, type Frames, series } from '../../../packages/art/src/bitmap.ts'
import { drawFinds } from './finds.ts'
import { FLAMES } from './flames.ts'
import { drawWays } from './ways.ts'

/** Round and warm in colour, unlike the grey rocks that never move. */
function boulder(): Bitmap {
  const rock = new Bitmap(18, 19).ball(9, 9, 8, 8, 'pqo')
  for (const [x, y] of [
    [11, 6],
    [6, 11],
    [12, 12],
  ])
    rock
      .rect(x, y, 2, 2, 'o')
      .dot(x, y, 'u')
      .dot(x + 1, y + 2, 'p')
  return rock.rect(5, 4, 2, 1, 'P').dot(4, 5, 'P').outlined().shadowed(9)
}

function crackedRock(): Bitmap {
  const rock = new Bitmap(16, 17).polygon(
    [1, 13, 2, 6, 6, 1, 11, 2, 15, 8, 15, 13, 11, 15, 4, 15],
    (x, y) => (x + y < 12 ? 'O' : x + y < 21 ? 'o' : 'u'),
  )
  return rock
    .line(8, 1, 6, 6, 'k')
    .line(6, 6, 9, 9, 'k')
    .line(9, 9, 7, 14, 'k')
    .line(9, 9, 13, 7, 'k')
    .line(6, 7, 3, 9, 'k')
    .line(9, 2, 8, 5, 'p')
    .outlined()
    .shadowed(8)
}

function sapling(): Bitmap {
  const canvas = new Bitmap(18, 22)
    .cylinder(8, 8, 3, 12, 'Oou')
    .line(8, 14, 4, 10, 'o')
    .line(10, 13, 14, 9, 'o')
  return canvas
    .ball(4, 9, 3, 2.6, 'HLl')
    .ball(14, 8, 3, 2.6, 'HLl')
    .ball(9, 4.5, 4, 3.4, 'HLl')
    .outlined('n')
    .shadowed(6, 2)
}

function computer(): Bitmap {
  const canvas = new Bitmap(16, 28)
    .box(1, 16, 14, 10, 'Cfe')
    .box(1, 14, 14, 5, 'wCf')
    .box(2, 1, 12, 12, 'wCe')
  canvas
    .rect(4, 3, 8, 7, 'c')
    .rect(5, 4, 6, 5, 'a')
    .rect(5, 5, 4, 1, 'w')
    .rect(5, 7, 3, 1, 'A')
    .dot(11, 11, 'l')
    .rect(6, 13, 4, 1, 'e')
  canvas
    .rect(3, 15, 10, 2, (x, y) => ((x + y) % 2 ? 'e' : 'f'))
    .box(3, 20, 10, 4, 'edf')
    .rect(4, 21, 5, 1, 'k')
    .dot(11, 21, 'r')
  return canvas.outlined().shadowed(8, 2)
}

function brazier(flame?: Bitmap): Bitmap {
  const canvas = new Bitmap(16, 26)
    .box(4, 21, 8, 3, 'fed')
    .cylinder(6, 16, 4, 6, 'fed')
    .ball(8, 13, 7, 5, 'yyo')
  canvas
    .oval(8, 11, 7, 3, 'Y')
    .oval(8, 11, 5.5, 2, flame ? 'x' : 'k')
    .rect(6, 10, 2, 2, 'd')
    .rect(9, 11, 2, 1, 'e')
  const bowl = canvas.outlined().shadowed(7, 2)
  return flame ? bowl.stamp(flame, 4, 3) : bowl
}

function surveyPost(): Bitmap {
  const canvas = new Bitmap(18, 30)
    .ball(8, 25, 6, 3, 'Cfe')
    .rect(7, 2, 3, 23, (x, y) => ['wwf', 'Rrx'][(y >> 2) % 2][x - 7])
  return canvas
    .polygon([10, 2, 17, 5, 10, 9], (_, y) => (y > 5 ? 'y' : 'Y'))
    .outlined()
    .shadowed(7, 2)
}

function lever(isPulled: boolean): Bitmap {
  const tip = isPulled ? 12 : 3
  const canvas = new Bitmap(16, 19)
    .box(2, 11, 12, 6, 'fed')
    .rect(4, 12, 8, 2, 'k')
    .line(7, 12, tip, 4, 'C')
    .line(8, 12, tip + 1, 4, 'e')
  return canvas
    .ball(tip + 0.5, 3.5, 2.5, 2.5, isPulled ? 'Llm' : 'Rrx')
    .outlined()
    .shadowed(8, 2)
}

function mirror(): Bitmap {
  const canvas = new Bitmap(16, 26)
    .ball(8, 21, 6, 3, 'fed')
    .cylinder(7, 15, 2, 6, 'Yyy')
    .polygon([2, 7, 14, 1, 14, 14, 2, 20], 'y')
  canvas.polygon([3, 8, 13, 3, 13, 13, 3, 18], (x, y) =>
    [14, 15, 18].includes(x + y) ? 'w' : x + y > 20 ? 'a' : 'A',
  )
  return canvas.outlined().shadowed(7, 2)
}

/** What a puzzle, a door or a find is made of. */
export function drawSiteThings(): Frames {
  return {
    ...drawWays(),
    ...drawFinds(),
    boulder: boulder(),
    'cracked-rock': crackedRock(),
    sapling: sapling(),
    computer: computer(),
    brazier: brazier(),
    'brazier-lit': brazier(FLAMES[0]),
    ...series('brazier-lit', 4, (frame) => brazier(FLAMES[frame])),
    'survey-post': surveyPost(),
    lever: lever(false),
    'lever-pulled': lever(true),
    mirror: mirror(),
    'mirror-turned': mirror().mirrored(),
  }
}
