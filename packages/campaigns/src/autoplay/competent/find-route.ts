import { landing } from '@tallgrass/areas'
import { COMPASS, type Direction, HIDDEN, neighbour, type ThingView } from '@tallgrass/engine'
import type { Chart, Spot } from './atlas.ts'

/** Says whether a cell is worth going to. Without a site, the cell is one that is still hidden. */
export type Wish = (site: ThingView | undefined, spot: Spot) => boolean

export interface Route {
  /** The steps that are left, the next one last. */
  readonly steps: Direction[]
  readonly goal: Spot
  readonly site?: ThingView
}

interface Visit extends Spot {
  readonly before?: Visit
  readonly step?: Direction
  readonly length: number
}

/** Sites that are walked over only on purpose. */
const WAYS_OUT = ['exit', 'finish']

function routeTo(last: Visit, step: Direction, goal: Spot, site?: ThingView): Route {
  const steps = [step]
  for (let visit: Visit | undefined = last; visit?.step; visit = visit.before)
    steps.push(visit.step)
  return { steps, goal, site }
}

/** The shortest known way to a cell that is wished for, through any exits whose far side is known. */
export function findRoute(start: Spot, wish: Wish, longest = Infinity): Route | undefined {
  const visited = new Map<Chart, Set<number>>()
  const queue: Visit[] = []
  function enqueue(visit: Visit): void {
    const seen = visited.get(visit.chart) ?? new Set()
    visited.set(visit.chart, seen)
    if (seen.has(visit.chart.indexOf(visit)) || visit.length >= longest) return
    seen.add(visit.chart.indexOf(visit))
    queue.push(visit)
  }
  enqueue({ ...start, length: 0 })
  for (const visit of queue) {
    const { chart } = visit
    const symbolAt = chart.symbolAt.bind(chart)
    for (const step of COMPASS) {
      const ahead = neighbour(visit, step)
      const hidden = symbolAt(ahead) === HIDDEN
      const cell = hidden ? ahead : landing(symbolAt, visit, step)
      if (!cell) continue
      const site = chart.siteAt(cell)
      const spot = { chart, x: cell.x, y: cell.y }
      if ((site || hidden) && wish(site, spot)) return routeTo(visit, step, spot, site)
      if (hidden || site?.solid) continue
      const next = WAYS_OUT.includes(site?.type ?? '') ? chart.wayFrom(cell) : spot
      if (!next) continue
      enqueue({
        chart: next.chart,
        x: next.x,
        y: next.y,
        before: visit,
        step,
        length: visit.length + 1,
      })
    }
  }
  return undefined
}
