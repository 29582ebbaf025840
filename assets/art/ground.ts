import {
  Bitmap,
  CLEAR,
  type Frames,
  picture,
  series,
  strip,
} from '../../packages/art/src/bitmap.ts'
import { noise } from '../../packages/art/src/noise.ts'

export const BLADES = strip(`
  ..... H...H ..H.. .....
  g.g.g g.H.g .Hg.H .H...
  .g.g. .ggg. .g.g. ...H.`)
export const GRIT = strip(`
  .HH.. ..... gg... .....
  .Ggg. .g... ..gg. .H...
  ..... ...H. ....g .g...`)
const PEBBLES = strip(`
  .PP.. ..... .P... .....
  .pqq. .q... ...q. .PP..
  ..... ...P. ..... .....`)

/** Up to three marks, each in its own band of the tile so that they never touch. */
export function scatter(tile: Bitmap, marks: readonly Bitmap[], variant: number): Bitmap {
  for (let band = 0; band < 3; band++) {
    const roll = noise(variant, band, 5)
    if (roll % 3 > 0) tile.stamp(marks[(roll >> 4) & 3], (roll >>> 8) % 11, band * 5 + 1)
  }
  return tile
}

/** Picks a pixel's colour from how far it lies inside the material's edge. */
export type Edge = (depth: number, x: number, y: number, below: boolean) => string

/**
 * The five shapes from whose quarters every join is made: an island, a row, a column, four inner
 * corners and the open middle. A radius of 0 gives square corners.
 */
export function joined(name: string, radius: number, edge: Edge): Frames {
  return series(name, 5, (shape) =>
    new Bitmap(16, 16).fill((x, y) => {
      const across = Math.min(x, 15 - x)
      const down = Math.min(y, 15 - y)
      const round = radius - Math.hypot(Math.max(radius - across, 0), Math.max(radius - down, 0))
      const [outer, inner] =
        radius > 0
          ? [round, Math.hypot(across, down)]
          : [Math.min(across, down), Math.max(across, down)]
      const depth = [outer, down, across, inner, 16][shape]
      const belowTopEdge = y < 8 && shape !== 2 && (shape === 1 || (shape === 0) === down <= across)
      return edge(Math.round(depth), x, y, belowTopEdge)
    }),
  )
}

const WOBBLE = [0, 0, 1, 1, 0, 0, 0, 1]

export function wobble(x: number, y: number): number {
  return Math.min(x, 15 - x) < Math.min(y, 15 - y) ? WOBBLE[y % 8] : WOBBLE[x % 8]
}

const path: Edge = (depth, x, y, below) => {
  const inside = depth - wobble(x, y)
  if (inside < 0) return CLEAR
  if (inside === 0) return below ? 'g' : 'H'
  return inside === 1 && (below || x < 8) ? 'q' : 'p'
}

const sand: Edge = (depth, x, y) => {
  const inside = depth - wobble(x, y)
  if (inside < 1) return CLEAR
  return inside === 1 || noise(x, y, 2) % 29 === 0 ? 'p' : 'P'
}

const paving: Edge = (depth, x, y) => {
  if (depth < 0) return CLEAR
  if (depth < 2) return depth === 0 ? 'e' : 'C'
  const along = (x + (y & 8) / 2) % 8
  if (y % 8 === 7 || along === 7) return 'f'
  if (y % 8 === 6 && along === 6) return 'f'
  return (y % 8 === 0 && along < 5) || (along === 0 && y % 8 < 3) ? 'w' : 'C'
}

const water: Edge = (depth, x, y, below) => {
  if (depth < 0) return CLEAR
  const bank = below ? ['g', 'O', x % 4 === 0 ? 'u' : 'o', 'u', 'z', 'z'] : ['H', 'o', 'A']
  return bank[depth] ?? (depth === bank.length && wobble(x, y) ? bank[depth - 1] : 'a')
}

const surf: Edge = (depth, x, y) => {
  const inside = depth - wobble(x, y)
  return inside < 0 ? CLEAR : (['p', 'w', 'w', 'A', 'a', 'A'][inside] ?? 'a')
}

const deep: Edge = (depth, x, y) => {
  const inside = depth - wobble(x, y)
  if (inside < 0) return CLEAR
  if (inside < 3) return x % 2 === 0 && (y + x / 2) % 2 === 0 ? 'z' : CLEAR
  return inside > 5 || (x + y) % 2 === 0 ? 'z' : CLEAR
}

const mist: Edge = (depth, x, y) => {
  const inside = depth - wobble(x, y)
  if (inside < 5) return CLEAR
  return inside > 6 || (x + y) % 2 ? 'f' : CLEAR
}

const cliffTop: Edge = (depth, x, y, below) => {
  if (depth < 0) return CLEAR
  if (depth === 0) return 'u'
  const rim = (below ? 3 : 5) + wobble(x, y)
  if (depth > rim + 1) return 'O'
  if (depth >= rim) return depth === rim ? 'u' : 'p'
  const course = (y + (depth > 2 ? 2 : 0)) % 5
  return course === 0 && !below ? 'u' : course === 1 && x < 8 ? 'O' : 'o'
}

const CRACKS = strip(`
  ........ ...pp... oo...... ........
  ..pp.... ..pOOo.. ..oo.... .oo.....
  .pOOo... .pOOOoo. ...po... ....pp..
  ..ooo... ..oooou. .....oo. ....ooo.`)

const CLIFF_FACE = picture(`
  pppOppppppOOpppp
  OppuOppOppuuOppO
  uuuuuuuuuuuuuuuu
  OOoouOOOoouuOOou
  OooouOoooouOooou
  OooouOoooouOooou
  oooouOooouuOooou
  ooouuooooouoooou
  uuuOOuooouuooouu
  ouOOoouuuOOuuuuO
  ouOoooouOOooouOo
  ouooooouoooouuoo
  uuoouoouooouuuou
  uuuuuuuuuuuuuuuu`)

/** Bit 0 of `ends` rounds the west end off, and bit 1 the east. */
function cliffFace(ends: number): Bitmap {
  return CLIFF_FACE.redrawn((x, y) => {
    const margin = Math.min(ends & 1 ? x : 16, ends & 2 ? 15 - x : 16) - Math.max(y - 10, 0)
    if (margin < 0) return CLEAR
    return margin === 0 ? 'u' : CLIFF_FACE.at(x, y)
  })
}

const RIPPLES = strip(`
  ........ ........ ..AAA... ........
  ...AA... ..AAAA.. .A...AA. A.....A.
  ........ .z....z. ..zzz... ..zz....`)

function bridge(northSouth: boolean): Bitmap {
  const planks = new Bitmap(16, 16).fill((x, y) =>
    x % 4 === 3 ? 'o' : x % 4 === 0 && y % 8 < 5 ? 'p' : 'O',
  )
  return northSouth ? planks.redrawn((x, y) => planks.at(y, x)) : planks
}

const RAIL = picture(`
  .uuu............
  uuPuuuuuuuuuuuuu
  OuOuOOOOOOOOOOOO
  uuouuuuuuuuuuuuu`)

const LEDGE = picture(`
  HHHGHHHHHHGHHHHH
  GHGGGGHGGGGGGHGG
  gGGggGGGgGGggGGg
  uggOOgggugguOggu
  oOOooOOouOOooOOo
  ooooouooooooouoo
  uoouuuoouuoouuuu
  -uuu-uuuu-uuu-u-
  ----------------`)

/** Land that lies flat: each frame is painted from the top left corner of its cell. */
export function drawGround(): Frames {
  const plain = (): Bitmap => new Bitmap(16, 16).fill('G')
  const sideLedge = new Bitmap(16, 16).fill((x, y) => LEDGE.at(y, x - 5))
  return {
    ...series('grass', 8, (variant) => scatter(plain(), BLADES, variant)),
    ...series('floor', 8, (variant) => scatter(plain(), GRIT, variant)),
    ...series('pebbles', 4, (variant) =>
      new Bitmap(16, 16).stamp(PEBBLES[variant], 4 + variant, 9 - variant),
    ),
    ...joined('path', 6, path),
    ...joined('sand', 7, sand),
    ...joined('paving', 3, paving),
    ...joined('water', 7, water),
    ...joined('surf', 7, surf),
    ...joined('deep', 7, deep),
    ...joined('mist', 7, mist),
    ...joined('cliff', 5, cliffTop),
    ...series('cliff-face', 4, (ends) => new Bitmap(16, 16).stamp(cliffFace(ends), 0, 2)),
    ...series('crack', 4, (variant) =>
      new Bitmap(16, 16).stamp(CRACKS[variant], 4, 3 + variant * 2),
    ),
    ...series('ripple', 4, (frame) => new Bitmap(16, 16).stamp(RIPPLES[frame], 4, 8)),
    ...series('bridge', 2, (way) => bridge(way === 1)),
    'rail/north': RAIL,
    'rail/south': new Bitmap(16, 16).stamp(RAIL, 0, 12),
    'rail/west': new Bitmap(16, 16).fill((x, y) => RAIL.at(y, x)),
    'rail/east': new Bitmap(16, 16).fill((x, y) => RAIL.at(y, 15 - x)),
    'ledge/south': new Bitmap(16, 16).stamp(LEDGE, 0, 7),
    'ledge/east': sideLedge,
    'ledge/west': sideLedge.mirrored(),
    gloom: new Bitmap(16, 16).fill('-'),
    shade: new Bitmap(16, 3).fill('-'),
  }
}
