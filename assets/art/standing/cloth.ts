import { Bitmap, CLEAR } from '../../../packages/art/src/bitmap.ts'
import type { Shape } from '../../../packages/art/src/shapes.ts'

/** Light, base, shade and outline, by the one or two characters that a map figure is given. */
const RAMPS: Readonly<Record<string, string>> = {
  ou: 'Oouk',
  Oo: 'POou',
  yo: 'Yyou',
  Yy: 'PYyu',
  rx: 'Rrxk',
  Rr: 'SRrx',
  Bb: 'ABbc',
  bc: 'Bbck',
  cc: 'bcck',
  az: 'Aazc',
  Ll: 'HLlm',
  lm: 'Llmn',
  Pq: 'wPqu',
  pq: 'Ppqu',
  Vv: 'CVvd',
  vc: 'Vvck',
  vd: 'Vvdk',
  ww: 'wwCe',
  wC: 'wwfe',
  wf: 'wwfe',
  Cf: 'wCfe',
  ed: 'fedk',
  dk: 'eddk',
  Ss: 'SSso',
  a: 'Aazc',
  b: 'Bbck',
  c: 'bckk',
  d: 'edkk',
  k: 'dkkk',
  l: 'Llmn',
  m: 'lmnk',
  o: 'Oouk',
  q: 'pqou',
  v: 'Vvck',
  f: 'Cfed',
  r: 'Rrxk',
  w: 'wwfe',
  x: 'rxuk',
  y: 'Yyou',
  A: 'wAaz',
  R: 'SRrx',
  S: 'SSso',
  Y: 'PYyu',
}

export function rampOf(colors: string): string {
  if (!RAMPS[colors]) throw new Error(`The colours "${colors}" have no ramp. Add one to RAMPS.`)
  return RAMPS[colors]
}

export const WIDTH = 48

/** A picture on which shapes come out shaded. Their x is measured from its middle. */
export class Cloth {
  readonly bitmap: Bitmap

  constructor(height: number) {
    this.bitmap = new Bitmap(WIDTH, height)
  }

  /** Adds a part lit from the top left, with a line wherever it lies over another. */
  part(shape: Shape, colors: string): this {
    const [light, base, shade, outline] = rampOf(colors)
    const has = sample(shape)
    this.bitmap.fill((x, y) => {
      if (!has(x, y)) {
        const touches = has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1)
        return touches && this.bitmap.at(x, y) !== CLEAR ? outline : CLEAR
      }
      const wide = has(x - 3, y)
      if (!has(x + 1, y) || !has(x, y + 1) || (wide && !has(x + 2, y + 1))) return shade
      return has(x - 1, y) && has(x - 1, y - 1) ? base : light
    })
    return this
  }

  /** Adds a flat marking in one character of the palette. */
  mark(shape: Shape, color: string): this {
    const has = sample(shape)
    this.bitmap.fill((x, y) => (has(x, y) ? color : CLEAR))
    return this
  }

  stamp(picture: Bitmap, x: number, y: number): this {
    this.bitmap.stamp(picture, Math.round(WIDTH / 2 + x), Math.round(y))
    return this
  }
}

function sample(shape: Shape): (x: number, y: number) => boolean {
  return (x, y) => shape(x + 0.5 - WIDTH / 2, y + 0.5)
}

export function band(top: number, bottom: number): Shape {
  return (_, y) => y > top && y < bottom
}
