import type { Cell, Rect } from '@tallgrass/areas'
import { overlaps, type Spot } from './land.ts'
import { LANDMARKS, landmarkOf } from './landmarks.ts'

/** A name under its place. `x` and `y` are the middle of its top edge, in the picture's pixels. */
export interface Label extends Cell {
  readonly spot: Spot
  readonly lines: readonly string[]
}

/** In ems of the small font. */
const LETTER = { width: 0.56, height: 1.1 }
/** Pixels of the picture that a name may span before it takes two lines. */
const SPAN = 52

/** Breaks a name at the space that is nearest to its middle. */
function halves(name: string): string[] {
  const off = (index: number): number => Math.abs(index - name.length / 2)
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index)
  const [at] = spaces.sort((a, b) => off(a) - off(b))
  return at ? [name.slice(0, at), name.slice(at + 1)] : [name]
}

/** Names never shrink. Where two would touch, the one that is later in `spots` is left out. */
export function labelsOf(spots: readonly Spot[], zoom: number, em: number): Label[] {
  const letter = { width: (LETTER.width * em) / zoom, height: (LETTER.height * em) / zoom }
  const taken: Rect[] = []
  return spots.flatMap((spot) => {
    const { name } = spot.place
    const lines = name.length * letter.width > SPAN ? halves(name) : [name]
    // One letter more, for the plate's padding.
    const width = (Math.max(...lines.map(({ length }) => length)) + 1) * letter.width
    const y = spot.y + Math.max(4, Math.ceil(LANDMARKS[landmarkOf(spot.place)].height * 0.36))
    const box = { x: spot.x - width / 2, y, width, height: lines.length * letter.height }
    if (!name || taken.some((other) => overlaps(box, other))) return []
    taken.push(box)
    return { spot, lines, x: spot.x, y }
  })
}
