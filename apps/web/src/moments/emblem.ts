import { noise } from '@tallgrass/art'
import { Bitmap, CLEAR } from '@tallgrass/art/bitmap'
import type { Shape } from '@tallgrass/art/shapes'
import { hashText } from '@tallgrass/engine'
import type { ElementName } from '@tallgrass/pokemon'
import { type Facet, JEWEL, MOTIFS } from './emblem-motifs.ts'

const SIDE = 24
const METALS = ['Yyo', 'Cfe', 'Oou']
const JEWELS = ['wrx', 'wab', 'wlm', 'wvc', 'wyo']

/** The metal plate behind the design, as the quarter of it that is mirrored into the rest. */
const PLATES: readonly Shape[] = [
  (x, y) => x + y <= 13 && Math.max(x, y) < 11,
  (x, y) => Math.hypot(x, y) < 10.2,
  (x, y) => Math.max(x, y) < 9 && x + y < 16,
  (x, y) => x < 10 && x / 2 + y < 11.5 && y < 11,
  (x, y) => x + y <= 11 || Math.max(x, y) < 8,
]

/** Each facet is bevelled, with the light from the top left. */
function cut(facets: readonly Facet[]): Bitmap {
  const picture = new Bitmap(SIDE, SIDE)
  for (const [shape, ramp] of facets) {
    const holds = (x: number, y: number): boolean => shape(x + 0.5 - SIDE / 2, y + 0.5 - SIDE / 2)
    picture.fill((x, y) => {
      if (!holds(x, y)) return CLEAR
      if (!holds(x + 1, y) || !holds(x, y + 1)) return ramp[2]
      return holds(x - 1, y) && holds(x, y - 1) ? ramp[1] : ramp[0]
    })
  }
  return picture.outlined()
}

/** A badge, 24 pixels square, for `PixelArt`. Its type gives the design; its name, the plate and jewel. */
export function emblemOf(name: string, element = 'Normal'): Bitmap {
  const chosen = <T>(options: readonly T[], salt: number): T =>
    options[noise(hashText(name), salt) % options.length]
  const motif = MOTIFS[element as ElementName] ?? MOTIFS.Normal
  const plate = chosen(PLATES, 0)
  const design = cut(
    motif.map(([shape, ramp]) => [shape, ramp === JEWEL ? chosen(JEWELS, 1) : ramp]),
  )
  return cut([[(x, y) => plate(Math.abs(x), Math.abs(y)), chosen(METALS, 2)]]).stamp(design)
}
