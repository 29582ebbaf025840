import type { Cell } from '../area/area.ts'
import type { Chance } from './chance.ts'

/** The road runs straight for this many columns first, which leaves room for buildings. */
export const FORECOURT = 14

/** How near the top or bottom edge the road, and a side path, may come. */
const ROAD_MARGIN = 9
const NOOK_MARGIN = 6

/** A path that leaves the road and ends in a nook. */
export interface Spur {
  readonly cells: readonly Cell[]
  readonly nook: Cell
}

export interface Route {
  /** From the west edge to the east. Each cell is the top left of a square of four. */
  readonly road: readonly Cell[]
  readonly bends: readonly Cell[]
  readonly spurs: readonly Spur[]
  /** The middle of a straight stretch that has no side path, where a river can cross. */
  readonly ford: Cell
}

/** Every cell on the way through these corners, going across before going up or down. */
function through(corners: readonly Cell[]): Cell[] {
  let { x, y } = corners[0]
  const cells: Cell[] = [{ x, y }]
  for (const corner of corners) {
    while (x !== corner.x || y !== corner.y) {
      if (x !== corner.x) x += Math.sign(corner.x - x)
      else y += Math.sign(corner.y - y)
      cells.push({ x, y })
    }
  }
  return cells
}

function planBends(first: Cell, width: number, height: number, chance: Chance): Cell[] {
  const bends: Cell[] = []
  let { y } = first
  for (let x = FORECOURT; x < width - 7; x += chance.between(10, 12)) {
    const shift = chance.between(4, 10) * chance.pick([-1, 1])
    const fits = y + shift >= ROAD_MARGIN && y + shift < height - ROAD_MARGIN
    y += fits ? shift : -shift
    bends.push({ x, y })
  }
  return bends
}

function planSpur(from: Cell, step: number, height: number, chance: Chance): Spur {
  const depth = NOOK_MARGIN + chance.between(0, 1)
  const y = step < 0 ? depth : height - depth
  const corners = [from]
  for (let row = from.y + 4 * step; (y - row) * step > 2; row += step * chance.between(3, 4)) {
    corners.push({ x: from.x + (corners.length === 1 ? 0 : chance.between(-2, 2)), y: row })
  }
  const nook = { x: from.x + chance.between(-2, 2), y }
  return { cells: through([...corners, nook]), nook }
}

/** A winding road across an area, with side paths to the north and the south. */
export function planRoute(width: number, height: number, chance: Chance): Route {
  const first = { x: 0, y: chance.between(ROAD_MARGIN + 5, height - ROAD_MARGIN - 6) }
  const bends = planBends(first, width, height, chance)
  const last = { x: width - 2, y: bends[bends.length - 1].y }
  const middles = bends.map(({ x, y }, index) => ({
    x: Math.min(Math.ceil((x + (bends[index + 1] ?? last).x) / 2), width - 8),
    y,
  }))
  const ford = chance.pick(middles.slice(0, -1))
  // The outpost stands north of the forecourt, so the first side path goes south.
  const spurs = [planSpur({ x: 7, y: first.y }, 1, height, chance)]
  middles.forEach((fork, index) => {
    const step = Math.sign(fork.y - (bends[index - 1] ?? first).y)
    const room = step < 0 ? fork.y : height - fork.y
    if (fork !== ford && room > NOOK_MARGIN + 5) spurs.push(planSpur(fork, step, height, chance))
  })
  return { road: through([first, ...bends, last]), bends, spurs, ford }
}
