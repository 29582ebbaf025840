import type { Cell, Rect } from '../area/area.ts'
import { extentOf } from '../area/placement.ts'
import type { Shape } from './shapes.ts'

// Which cells a shape covers. Its points are measured in cells here.

type Spend = (steps: number) => void
type Stretch = readonly [from: number, to: number]

/**
 * A closed shape covers the cells whose centres it holds, and a cell wherever it slips between two
 * centres, so that a thin wall has no gap. A line covers the cells that it runs through. Anything
 * smaller covers the cell under its middle. What lies outside `clip` may be left out.
 */
export function coverOf({ points, isLine }: Shape, clip: Rect, spend: Spend): Rect[] {
  const extent = extentOf(points)
  if (isUpright(points, isLine)) return [spanOf(extent)]
  spend(points.length)
  const cover = isLine ? alongLine(points, clip, spend) : inside(points, clip, spend)
  if (cover.length > 0) return cover
  const isSmall = extent.width <= 1 && extent.height <= 1
  return isSmall ? [cellAt(extent.x + extent.width / 2, extent.y + extent.height / 2)] : []
}

/** The cells that an upright rectangle covers. */
export function spanOf(rect: Rect): Rect {
  const [x, width] = run([rect.x, rect.x + rect.width])
  const [y, height] = run([rect.y, rect.y + rect.height])
  return { x, y, width, height }
}

function centresIn([from, to]: Stretch): number {
  return Math.round(to) - Math.round(from)
}

/** The first cell of a stretch and their number: those whose centres it holds, or its middle one. */
function run(stretch: Stretch): [number, number] {
  const [from, to] = stretch
  const count = centresIn(stretch)
  return count > 0 ? [Math.round(from), count] : [Math.floor((from + to) / 2), 1]
}

function cellAt(x: number, y: number): Rect {
  return { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 }
}

function isUpright(points: readonly Cell[], isLine: boolean): boolean {
  if (isLine || points.length !== 4) return false
  const [a, b, c, d] = points
  const startsAcross = a.y === b.y && b.x === c.x && c.y === d.y && d.x === a.x
  return startsAcross || (a.x === b.x && b.y === c.y && c.x === d.x && d.y === a.y)
}

function inside(points: readonly Cell[], clip: Rect, spend: Spend): Rect[] {
  const cover: Rect[] = []
  for (const [y, stretch] of stretchesOf(points, [clip.y, clip.y + clip.height], spend)) {
    const [x, width] = run(stretch)
    cover.push({ x, y, width, height: 1 })
  }
  const swapped = points.map(({ x, y }) => ({ x: y, y: x }))
  for (const [x, stretch] of stretchesOf(swapped, [clip.x, clip.x + clip.width], spend)) {
    if (centresIn(stretch) === 0) cover.push(cellAt(x, run(stretch)[0]))
  }
  return cover
}

/** Where the line through the centres of each row is inside the shape, by the odd-even rule. */
function* stretchesOf(
  points: readonly Cell[],
  [top, bottom]: Stretch,
  spend: Spend,
): Generator<[row: number, Stretch]> {
  const crossings = new Map<number, number[]>()
  points.forEach((a, index) => {
    const b = points[(index + 1) % points.length]
    const first = Math.max(top - 1, Math.round(Math.min(a.y, b.y)))
    const end = Math.min(bottom + 1, Math.round(Math.max(a.y, b.y)))
    spend(Math.max(0, end - first))
    for (let row = first; row < end; row++) {
      const x = a.x + ((row + 0.5 - a.y) * (b.x - a.x)) / (b.y - a.y)
      if (!crossings.get(row)?.push(x)) crossings.set(row, [x])
    }
  })
  const rows = new Map([...crossings].map(([row, xs]) => [row, paired(xs)]))
  const isWide = (row: number): boolean =>
    rows.get(row)?.some(([from, to]) => to - from >= 1) ?? false
  for (const [row, stretches] of rows) {
    // The very tip of a broad shape is no thin wall.
    const isTip = (!rows.has(row - 1) && isWide(row + 1)) || (!rows.has(row + 1) && isWide(row - 1))
    for (const stretch of stretches) {
      if (!isTip || centresIn(stretch) > 0) yield [row, stretch]
    }
  }
}

function paired(crossings: number[]): Stretch[] {
  crossings.sort((a, b) => a - b)
  return Array.from({ length: crossings.length / 2 }, (_, pair) => [
    crossings[pair * 2],
    crossings[pair * 2 + 1],
  ])
}

function alongLine(points: readonly Cell[], clip: Rect, spend: Spend): Rect[] {
  return points.slice(1).flatMap((b, index) => {
    const a = points[index]
    const cuts = [
      ...edgesCrossed(a.x, b.x, [clip.x, clip.x + clip.width], spend),
      ...edgesCrossed(a.y, b.y, [clip.y, clip.y + clip.height], spend),
    ]
    const ends = [0, ...cuts.sort((first, second) => first - second), 1]
    return ends.slice(1).flatMap((end, piece) => {
      // Passing through a corner touches no third cell.
      if (end - ends[piece] < 1e-9) return []
      const share = (ends[piece] + end) / 2
      return cellAt(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)
    })
  })
}

/** How far along its way, from 0 to 1, a line crosses each edge between cells. */
function edgesCrossed(from: number, to: number, [low, high]: Stretch, spend: Spend): number[] {
  const first = Math.max(low, Math.floor(Math.min(from, to)) + 1)
  const last = Math.min(high, Math.ceil(Math.max(from, to)) - 1)
  const length = Math.max(0, last - first + 1)
  spend(length)
  return Array.from({ length }, (_, step) => (first + step - from) / (to - from))
}
