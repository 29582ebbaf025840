import type { Direction } from '@tallgrass/areas'
import { COMPASS, HIDDEN, type ThingView } from '@tallgrass/overworld'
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

export function isWild(site: ThingView | undefined): boolean {
  return site?.type === 'wild-pokemon' || site?.type === 'wild'
}

function routeTo(last: Visit, step: Direction, goal: Spot, site?: ThingView): Route {
  const steps = [step]
  for (let visit: Visit | undefined = last; visit?.step; visit = visit.before)
    steps.push(visit.step)
  return { steps, goal, site }
}

export interface RouteLimits {
  readonly longest?: number
  /** Treats wild Pokémon as obstacles. */
  readonly wary?: boolean
}

/** The shortest known way to a cell that is wished for, through any exits whose far side is known. */
export function findRoute(start: Spot, wish: Wish, limits: RouteLimits = {}): Route | undefined {
  const { longest = Infinity, wary = false } = limits
  const visited = new Map<Chart, Uint8Array>()
  const queue: Visit[] = []
  function enqueue({ chart, x, y }: Spot, before?: Visit, step?: Direction): void {
    const length = before ? before.length + 1 : 0
    const seen = visited.get(chart) ?? new Uint8Array(chart.width * chart.height)
    if (seen[y * chart.width + x] || length >= longest) return
    visited.set(chart, seen)
    seen[y * chart.width + x] = 1
    queue.push({ chart, x, y, before, step, length })
  }
  enqueue(start)
  for (const visit of queue) {
    const { chart } = visit
    for (const step of COMPASS) {
      const cell = chart.stepFrom(visit, step)
      if (!cell) continue
      const hidden = chart.symbolAt(cell) === HIDDEN
      const site = chart.siteAt(cell)
      const spot = { chart, x: cell.x, y: cell.y }
      if ((site || hidden) && wish(site, spot)) return routeTo(visit, step, spot, site)
      if (hidden || site?.solid || (wary && isWild(site))) continue
      const next = site && WAYS_OUT.includes(site.type ?? '') ? chart.wayFrom(cell) : spot
      if (next) enqueue(next, visit, step)
    }
  }
  return undefined
}
