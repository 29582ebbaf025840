import { chain, oval, placed, polygon, type Shape, union } from '@tallgrass/art/shapes'
import type { Body } from './body-plans.ts'
import type { Ramp, ShadedCanvas } from './shaded-canvas.ts'

// Heads are designed about their middle, with a radius of 10.

export interface Coat {
  readonly skin: Ramp
  readonly trim: Ramp
  readonly belly: Ramp
}

export interface Head {
  readonly jaw: 'flat' | 'tufted' | 'snout' | 'beak'
  readonly ears: 'pointed' | 'round' | 'long' | 'leaf' | 'frill'
  readonly crest?: Shape
  readonly growth: number
}

const INK = '#241c34'
const HORN: Ramp = ['#fff4b0', '#f8cc50', '#d89030', '#60381c']

/** Right-hand ears and their insides, about the point where they meet the head. */
const EARS: Record<Head['ears'], readonly [outer: Shape, inner: Shape]> = {
  pointed: [polygon(-4, 1, 0, -6, 5, -10, 6, -3, 4, 4), polygon(0, 1, 4, -6, 3.6, 2)],
  round: [oval(2, -1.5, 4.4), oval(2, -1.5, 2.3)],
  long: [chain(0, 1, 1.8, 2.5, -6, 3.2, 5, -11, 1), chain(1, -1, 0.6, 2.6, -6, 1.4)],
  leaf: [chain(1, 2, 1.6, 6, 0, 3.3, 11, -3, 0.8), chain(3, 1.5, 0.8, 7, -0.5, 1.4)],
  frill: [polygon(0, 0, 9, -5, 7, 0, 11, 2, 7, 4, 8, 8, 1, 7), polygon(4, 1, 9, -5, 12, 2, 8, 9)],
}

/** The right-hand eye at three sizes: k ink, w white, i and j the iris. */
const EYES = {
  round: ['wk kk jj', '.kk. kwkk kkkk kiik .jj.', '.kkk. kwwkk kwwkk kkkkk kiiik kjjjk .kkk.'],
  keen: ['.kk kiw', '..kkk kkiw. wkjw. .kk..', '....kkk ..kkkwk kkwkiwk kwkkjw. .wjjwk. ..kkk..'],
}

function drawEye(
  canvas: ShadedCanvas,
  [x, y, radius]: Body['head'],
  side: number,
  look: Head,
  iris: Ramp,
): void {
  const size = Math.min(Math.floor((radius * canvas.scale) / 6.2), 2)
  const isKeen = look.growth > 0.6
  const rows = EYES[isKeen ? 'keen' : 'round'][size].split(' ')
  const drawn = side < 0 && isKeen ? rows.map((row) => [...row].reverse().join('')) : rows
  const colors = { k: INK, w: '#ffffff', i: iris[2], j: size === 0 ? INK : iris[1] }
  canvas.stamp(drawn, x + radius * (side * 0.43 - 0.2), y - radius * 0.03, colors)
}

function skullOf({ jaw, growth }: Head): Shape {
  const dome = union(oval(0, -0.5, 9.6, 8.4), oval(-0.3, 2.6, 10.3, 6))
  if (jaw === 'snout') return union(dome, chain(-3, 4, 4.6, -7.5 - growth * 4, 4.6, 3.6))
  if (jaw !== 'tufted') return dome
  const tuft = polygon(7, -2, 14, 1, 11, 3, 13.5, 6, 4, 8)
  return union(dome, tuft, placed(tuft, 0.6, 0, -1))
}

export function drawHead(
  canvas: ShadedCanvas,
  at: Body['head'],
  look: Head,
  coat: Coat,
  front: boolean,
): void {
  const { skin, trim, belly } = coat
  const { jaw, crest, growth } = look
  const fit = (shape: Shape): Shape => placed(shape, at[0], at[1], 1, at[2] / 10)
  const ear = EARS[look.ears]
  const drawEar = (side: number): void => {
    if (jaw === 'beak') return
    const [outer, inner] = ear.map((shape) =>
      fit(placed(shape, side * 6, -5.5, side, 0.9 + growth * 0.25)),
    )
    canvas.part(outer, skin, fit(oval(0, 0, 9.4)))
    if (front) canvas.dye(inner, skin, trim)
  }
  const beak = fit(
    polygon(-3, 0.6, 0.6, 4, -3, 7, -10 - growth * 6, 5 + growth * 2, -8 - growth * 2, 2),
  )
  const drawCrest = (): void => {
    if (crest)
      canvas.part(fit(placed(crest, 0, -7.5, 1, 0.6 + growth * 0.4)), trim, fit(oval(0, -2, 7, 5)))
  }

  drawEar(-1)
  if (!front && jaw === 'beak') canvas.part(placed(beak, -2, -2), HORN)
  canvas.part(fit(skullOf(look)), skin, front ? undefined : fit(oval(3, 9, 5)))
  drawEar(1)
  drawCrest()
  if (!front) {
    drawEye(canvas, [at[0] - at[2] * 0.05, at[1], at[2]], -1, look, trim)
    return
  }
  const nose = jaw === 'snout' ? -8.5 - growth * 4 : -2.4
  const cheeks = union(oval(-9, 6, 7, 3.6), oval(5, 6.4, 9, 3.6), oval(-2.4, 6, 4, 4))
  canvas.dye(fit(jaw === 'flat' ? oval(-2, 2, 8.2, 6) : cheeks), skin, belly)
  for (const side of [-1, 1]) drawEye(canvas, at, side, look, trim)
  if (jaw === 'beak') canvas.part(beak, HORN)
  else drawMouth(canvas, at, nose, look, skin)
}

function drawMouth(
  canvas: ShadedCanvas,
  [x, y, radius]: Body['head'],
  nose: number,
  look: Head,
  skin: Ramp,
): void {
  const colors = { k: skin[3], r: '#a83048', p: '#f88c98', w: '#ffffff' }
  const zoom = radius / 10
  const isLarge = radius * canvas.scale > 7
  if (look.jaw !== 'flat')
    canvas.stamp([isLarge ? 'kk' : 'k'], x + nose * zoom, y + 2.8 * zoom, colors)
  if (!isLarge) return
  const young = look.jaw === 'tufted' ? 'k.kk.k .krrk. ..pp..' : 'kkkkk krrrk .kpk.'
  const grown = look.jaw === 'snout' ? '.........k kkkkkkkkk. ......w...' : 'k....k .kkkk. ....w.'
  const rows = (look.growth > 0.6 ? grown : young).split(' ')
  canvas.stamp(rows, x + (nose - 2.4) * 0.5 * zoom, y + 5.6 * zoom, colors)
}
