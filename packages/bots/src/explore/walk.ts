import type { Direction } from '@tallgrass/areas'
import type { Choice, Prompt } from '@tallgrass/engine'
import { COMPASS } from '@tallgrass/overworld'
import { listed } from '../competent/choices.ts'
import type { Chart, Move, Spot, Thing } from './chart.ts'

/** Where a step has been found to lead, given these answers. Without `to`, just where it lands. */
export interface Way {
  readonly to?: Spot
  readonly answers: readonly string[]
}

export interface Step {
  readonly from: Spot
  readonly direction: Direction
  readonly thing?: Thing
  /** Undefined if nothing is known of where it ends. */
  readonly to?: Spot
  readonly answers: readonly string[]
  /** It, or a step before it, cannot be taken back. */
  readonly isOneWay: boolean
  readonly count: number
  readonly previous?: Step
}

/** Undefined for a move that simply lands. */
export type Ways = (from: Spot, direction: Direction, move: Move) => readonly Way[] | undefined

const LANDS: readonly Way[] = [{ answers: [] }]

function stepsFrom(from: Spot, previous: Step | undefined, waysOf: Ways): Step[] {
  const { chart } = from
  const count = (previous?.count ?? 0) + 1
  const steps: Step[] = []
  for (const direction of COMPASS) {
    const move = chart.move(from, direction)
    if (!move) continue
    const { thing, to: cell } = move
    const isOneWay = move.isOneWay || !!previous?.isOneWay
    const ways = waysOf(from, direction, move) ?? LANDS
    if (ways.length === 0)
      steps.push({ from, direction, thing, answers: [], isOneWay, count, previous })
    for (const { to = { chart, x: cell.x, y: cell.y }, answers } of ways)
      steps.push({ from, direction, thing, to, answers, isOneWay, count, previous })
  }
  return steps
}

/** Every step that can be come to, nearest first. With `wary`, those past a ledge come last. */
export function* walkFrom(start: Spot, waysOf: Ways, wary = false): Generator<Step> {
  const seen = new Map<Chart, Uint8Array>()
  const isNew = (spot: Spot): boolean => {
    const { chart } = spot
    const cells = seen.get(chart) ?? new Uint8Array(chart.area.width * chart.area.height)
    seen.set(chart, cells)
    if (cells[chart.indexOf(spot)]) return false
    cells[chart.indexOf(spot)] = 1
    return true
  }
  isNew(start)
  const queue = stepsFrom(start, undefined, waysOf)
  const risky: Step[] = []
  for (const steps of [queue, risky]) {
    for (const step of steps) {
      if (wary && step.isOneWay && steps === queue) {
        risky.push(step)
        continue
      }
      yield step
      if (step.to && isNew(step.to)) steps.push(...stepsFrom(step.to, step, waysOf))
    }
  }
}

/** The steps that end with this one, the last first. */
export function routeTo(last: Step): Step[] {
  const route: Step[] = []
  for (let step: Step | undefined = last; step; step = step.previous) route.push(step)
  return route
}

/** The map's choice for a direction, even if it cannot be taken. */
export function stepChoice(prompt: Prompt, direction: Direction): Choice {
  return listed(prompt, 'step').find(({ means }) => means.direction === direction) as Choice
}
