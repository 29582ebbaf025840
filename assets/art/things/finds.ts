import { Bitmap, type Frames, picture, series, strip } from '../../../packages/art/src/bitmap.ts'

const [CHEST, OPEN_CHEST] = strip(`
  .............. .yuuuuuuuuuuy.
  .............. .yuddddddddky.
  .............. .yudkkkkkkkky.
  .YOOOOOOOOOOy. .YyyyyyyyyyyO.
  YYOOOOOOOOOoyy Ykkkkkkkkkkkky
  Yyooooooooooyy Ykkkkkkkkkkkky
  Yyooooooooooyo Ykuuuuuuuuuuky
  yyyyyyYYyyyyyo YYYYYYYYYYYYYy
  uuuuuYYYyuuuuu YyoooYYYyoooyo
  YyoooYkkyoooyo YyoooYkkyoooyo
  Yyoooyyyyoooyo Yyoooyyyyoooyo
  Yyuuuuuuuuuuyo Yyuuuuuuuuuuyo
  yyyyyyyyyyyyoo yyyyyyyyyyyyoo`)

const BOOK = picture(`
  .wwww..wwwC.
  wwwwwwCwwwwC
  weeewCfweeeC
  wwwwwCfwwwwC
  weeewCfweewC
  wwwwwCfwwwwC
  rCCCCfrCCCCx
  rrrrrxrxxxxx
  ......r.....`)

const FOSSIL = picture(`
  ..PPPPP..
  .PuuuuuP.
  PuPPPPPuq
  PuPuuuPuq
  PuPuPPPuq
  PuPPuuuq.
  .PuPPPq..
  ..quuuuq.`)

function standing(art: Bitmap): Bitmap {
  return new Bitmap(16, art.height + 3)
    .stamp(art, (16 - art.width) >> 1, 1)
    .outlined()
    .shadowed(7, 2)
}

function berryBush(isRipe: boolean): Bitmap {
  const canvas = new Bitmap(18, 22).ball(9, 18, 7, 2.6, 'oou').box(8, 13, 2, 6, 'OOo')
  canvas.ball(12.5, 11, 4, 4, 'lmn').ball(5.5, 11, 4, 4, 'Llm').ball(9, 6, 5, 4.6, 'Llm')
  if (!isRipe) return canvas.outlined('n')
  for (const [x, y] of [
    [7, 5],
    [12, 7],
    [4, 11],
    [9, 11],
    [14, 12],
  ])
    canvas.oval(x, y + 1, 2, 2, 'x').ball(x, y, 2, 2, 'SRr')
  return canvas.outlined('n')
}

function digSpot(): Bitmap {
  const mound = new Bitmap(16, 16).ball(8, 10, 7, 4.5, 'qou').ball(8, 9, 5, 3.4, 'Oqo')
  return mound
    .line(6, 7, 10, 11, 'u')
    .line(10, 7, 6, 11, 'u')
    .dot(1, 5, 'o')
    .dot(14, 6, 'o')
    .dot(13, 15, 'u')
}

function glint(frame: number): Bitmap {
  const reach = [3, 5, 2, 1][frame]
  const canvas = new Bitmap(16, 16)
    .line(8 - reach, 8, 8 + reach, 8, 'Y')
    .line(8, 8 - reach, 8, 8 + reach, 'Y')
  return canvas
    .oval(8.5, 8.5, reach / 2, reach / 2, 'w')
    .outlined('y')
    .dot(frame < 2 ? 3 : 13, frame < 2 ? 12 : 3, 'w')
}

function egg(): Bitmap {
  const canvas = new Bitmap(16, 17)
    .ball(8, 13, 7, 2.6, 'Yyo')
    .ball(8, 6, 3.6, 5, 'wPp')
    .ball(8, 8.5, 4.8, 5, 'wPq')
  return canvas
    .oval(6, 9, 1.5, 1.5, 'l')
    .oval(9.5, 5, 1.2, 1.2, 'l')
    .oval(10.5, 10.5, 1.5, 1.2, 'm')
    .outlined('u')
    .shadowed(8, 2)
}

/** Things to find, open or read. */
export function drawFinds(): Frames {
  const note = new Bitmap(16, 16).polygon([3, 5, 11, 3, 14, 12, 5, 14], 'w').outlined('q')
  return {
    chest: standing(CHEST),
    'chest-open': standing(OPEN_CHEST),
    'berry-bush': berryBush(true),
    'berry-bush-bare': berryBush(false),
    'dig-spot': digSpot(),
    glint: glint(0),
    ...series('glint', 4, glint),
    book: standing(BOOK),
    egg: egg(),
    fossil: new Bitmap(16, 16)
      .ball(8, 8, 7, 6, 'pqo')
      .stamp(FOSSIL, 3, 4)
      .outlined('u')
      .shadowed(8),
    note: note.line(5, 7, 10, 6, 'e').line(6, 9, 11, 8, 'e').line(6, 11, 9, 11, 'e'),
  }
}
