import { Bitmap, picture } from '../../packages/art/src/bitmap.ts'

export const WINDOW = picture(`
  dddddddd
  dAAadAad
  dAaadaad
  dddddddd
  daazdazd
  dddddddd
  wwwwwwwf`)

export const WOODEN_DOOR = picture(`
  .uuuuuuuu.
  uOOOOOOOou
  uOuuuuuuou
  uOuAAazuou
  uOuuuuuuou
  uOooooooou
  uOoooooYou
  uOoooooyou
  uOouuuooou
  uOooooooou
  ffffffffff`)

export const GLASS_DOOR = picture(`
  dddddddddddd
  dzzzzddzzzzd
  daAaaddaAaad
  dAaaaddAaaad
  daaaAddaaaAd
  daaAwddwaAad
  daAawddwAaad
  daaaaddaaaad
  dzzzzddzzzzd
  dddddddddddd
  CCCCCCCCCCCf`)

export const HEART = picture(`
  .rr.rr.
  rRrrrrr
  rrrrrrx
  .rrrrx.
  ..rrx..
  ...x...`)

export const BAG = picture(`
  ..ccc..
  .c...c.
  BBBBBBb
  BbbYbbc
  Bbbbbbc
  bcccccc`)

export const STAR = picture(`
  ...y...
  ..yYy..
  yyYYYyy
  .yYYYy.
  .yyyyy.
  .y...y.`)

export const FLASK = picture(`
  ..ddd..
  ..dAd..
  ..dAd..
  .dLLld.
  dLllmmd
  ddddddd`)

export const EGG = picture(`
  ..qqq..
  .qPlPq.
  qPPPPpq
  qlPPlpq
  qPPpppq
  .qqqqq.`)

/** An emblem on a white plate. */
export function plate(emblem: Bitmap): Bitmap {
  return new Bitmap(13, 12)
    .box(1, 2, 11, 8, 'wwC')
    .box(2, 1, 9, 10, 'wwC')
    .stamp(emblem, 3, 3)
    .outlined()
}

/** A hipped roof of shingles, in a ramp of three characters. */
export function roof(width: number, height: number, ramp: string): Bitmap {
  const [light, middle, dark] = ramp
  return new Bitmap(width, height).fill((x, y) => {
    const hip = Math.round((height - 3 - y) * 0.4)
    const fromSide = Math.min(x, width - 1 - x)
    if (y < 3 - fromSide) return '.'
    if (y >= height - 2) return y === height - 2 ? light : dark
    if (y === 0 || fromSide === hip) return x > width / 2 && y > 0 ? middle : light
    if (fromSide < hip) return x < width / 2 ? (y % 2 ? light : middle) : dark
    if (y % 4 === 0 || (y % 4 === 3 && (x + (y & 4 ? 3 : 0)) % 6 === 0)) return dark
    return y % 4 === 1 && (x + (y & 4 ? 3 : 0)) % 6 < 3 ? light : middle
  })
}
