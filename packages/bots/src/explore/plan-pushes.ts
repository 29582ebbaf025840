import { type Cell, type Direction, walkOrJumpLedge } from '@tallgrass/areas'
import { COMPASS, distance } from '@tallgrass/overworld'
import type { Chart, Thing } from './chart.ts'

const MOST_STATES = 20_000

export interface Push {
  /** Where the boulder stands before it. */
  readonly at: Cell
  readonly direction: Direction
}

interface State {
  readonly trainer: Cell
  readonly boulders: readonly Cell[]
  readonly pushes: readonly Push[]
}

/** How far the targets are from having a boulder each, or the boulders a target if they are fewer. */
function gapOf(boulders: readonly Cell[], targets: readonly Cell[]): number {
  const [few, many] = boulders.length < targets.length ? [boulders, targets] : [targets, boulders]
  return few.reduce((sum, one) => sum + Math.min(...many.map((other) => distance(one, other))), 0)
}

/** The pushes that would put boulders on the targets, if each moves a boulder by one cell. */
export function planPushes(
  chart: Chart,
  trainer: Cell,
  boulders: readonly Thing[],
  targets: readonly Cell[],
): readonly Push[] | undefined {
  const fixed = chart.things.filter((thing) => thing.solid && !boulders.includes(thing))
  const walls = new Set(fixed.map((thing) => chart.indexOf(thing)))
  const stepFrom = (from: Cell, direction: Direction): Cell | undefined => {
    const to = walkOrJumpLedge(chart.terrainAt, from, direction)
    return to && !walls.has(chart.indexOf(to)) ? to : undefined
  }

  function expand(state: State): { name: string; next: State[] } {
    const taken = state.boulders.map((cell) => chart.indexOf(cell))
    const reached = new Map([[chart.indexOf(state.trainer), state.trainer]])
    const next: State[] = []
    for (const from of reached.values()) {
      for (const direction of COMPASS) {
        const at = stepFrom(from, direction)
        if (!at) continue
        const pushed = taken.indexOf(chart.indexOf(at))
        if (pushed < 0) reached.set(chart.indexOf(at), at)
        const to = pushed < 0 ? undefined : stepFrom(at, direction)
        if (!to || taken.includes(chart.indexOf(to))) continue
        const pushes = [...state.pushes, { at, direction }]
        next.push({ trainer: at, boulders: state.boulders.with(pushed, to), pushes })
      }
    }
    return { name: `${Math.min(...reached.keys())} ${taken.toSorted()}`, next }
  }

  const seen = new Set<string>()
  /** By their gap. */
  const queues: State[][] = [[{ trainer, boulders, pushes: [] }]]
  while (seen.size < MOST_STATES) {
    const state = queues.find((queue) => queue?.length > 0)?.shift()
    if (!state) break
    const { name, next } = expand(state)
    if (seen.has(name)) continue
    seen.add(name)
    for (const one of next) {
      const gap = gapOf(one.boulders, targets)
      if (gap === 0) return one.pushes
      queues[gap] ??= []
      queues[gap].push(one)
    }
  }
  return undefined
}
