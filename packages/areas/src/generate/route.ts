import type { Cell } from '../area.ts'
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
  for (let x = FORECOURT; x < width - 7; x += chance.between(8, 10)) {
    const shift = chance.between(4, 10) * chance.pick([-1, 1])
    const fits = y + shift >= ROAD_MARGIN && y + shift < height - ROAD_MARGIN
    y += fits ? shift : -shift
    bends.push({ x, y })
  }
  return bends
}

function planSpur(from: Cell, north: boolean, height: number, chance: Chance): Spur {
  const depth = NOOK_MARGIN + chance.between(0, 1)
  const y = north ? depth : height - depth
  const kink = { x: from.x, y: Math.round((from.y + y) / 2) }
  const nook = { x: from.x + chance.between(-2, 2), y }
  return { cells: through([from, kink, nook]), nook }
}

/** A winding road across an area, with side paths to the north and the south by turns. */
export function planRoute(width: number, height: number, chance: Chance): Route {
  const first = { x: 0, y: chance.between(ROAD_MARGIN + 5, height - ROAD_MARGIN - 6) }
  const bends = planBends(first, width, height, chance)
  const last = { x: width - 2, y: bends[bends.length - 1].y }
  const forks = [
    { x: 7, y: first.y },
    ...bends.map(({ x, y }) => ({ x: Math.min(x + 3, width - 8), y })),
  ]
  const spurs = forks.flatMap((fork, index) => {
    const north = index % 2 === 1
    const room = north ? fork.y : height - fork.y
    return room > NOOK_MARGIN + 6 ? planSpur(fork, north, height, chance) : []
  })
  return { road: through([first, ...bends, last]), bends, spurs }
}
