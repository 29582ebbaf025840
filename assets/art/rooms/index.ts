import { Bitmap, type Frames, series } from '../../../packages/art/src/bitmap.ts'
import { type Edge, joined, wobble } from '../ground.ts'
import { drawFacings } from './facings.ts'
import { FLOORINGS } from './floorings.ts'

/** The four tiles of a pattern that is 32 pixels square. */
function quartered(name: string, pattern: Bitmap): Frames {
  return series(name, 4, (tile) =>
    new Bitmap(16, 16).stamp(pattern, (tile & 1) * -16, (tile >> 1) * -16),
  )
}

const wallTop: Edge = (depth) => ['u', 'O', 'o', 'o', 'u'][depth] ?? 'k'

const tiling: Edge = (depth, x, y) => {
  if (depth === 0) return 'e'
  return x % 8 === 7 || y % 8 === 7 ? 'f' : (x ^ y) & 8 ? 'w' : 'C'
}

const rockTop: Edge = (depth, x, y) => {
  if (depth < 1) return 'u'
  if (depth > 4) return depth === 5 && (x + y) % 2 ? 'c' : 'k'
  return 'BBbcc'[depth - wobble(x, y)]
}

/** The floors and walls of rooms, in colours that each theme replaces. */
export function drawRooms(): Frames {
  const floors = Object.entries(FLOORINGS).map(([name, ink]) =>
    quartered(`flooring-${name}`, new Bitmap(32, 32).fill(ink)),
  )
  const faces = Object.entries(drawFacings()).map(([name, face]) =>
    quartered(`facing-${name}`, face),
  )
  return Object.assign({}, ...floors, ...faces, {
    ...joined('wall-top', 0, wallTop),
    ...joined('rock-top', 7, rockTop),
    ...joined('tiling', 0, tiling),
    'wall-cap': new Bitmap(16, 6).fill((_, y) => 'uOoou-'[y]),
    'wall-end/west': new Bitmap(1, 16).fill('u'),
    'wall-end/east': new Bitmap(16, 16).rect(15, 0, 1, 16, 'u'),
    'shade-side': new Bitmap(3, 16).fill('-'),
    'shade-corner': new Bitmap(3, 16).rect(0, 3, 3, 13, '-'),
  })
}
