import type { Command } from '@tallgrass/engine'
import { STEPS_A_DAY, stepsTaken, timeOfDay } from '@tallgrass/overworld'
import type { Chart } from './chart.ts'
import { TIMES } from './cues.ts'
import type { Memory } from './memory.ts'
import type { Puzzles } from './puzzles.ts'
import { isSceneLike } from './roles.ts'
import { type Step, walkFrom } from './walk.ts'

const MOST_WALKS = 40
/** A map on which everything has been met is searched in vain only so often. */
const MOST_IDLE_SEARCHES = 2
const PACE = 12

/** What is left when no site has anything new: to try each puzzle again, and to wait for the night. */
export class LastResorts {
  private readonly memory: Memory
  private readonly puzzles: Puzzles
  private readonly puzzledAt = new Map<Chart, number>()
  private readonly failures = new Map<Chart, number>()
  private readonly walks = new Map<Chart, number>()
  private readonly waits = new Map<Chart, { until: number; time: string }>()

  constructor(memory: Memory, puzzles: Puzzles) {
    this.memory = memory
    this.puzzles = puzzles
  }

  /** The commands that solve a puzzle here, or the last step of a walk. */
  next(): Command[] | Step | undefined {
    const { memory } = this
    const { chart } = memory.here
    if (this.hasPuzzle(chart)) {
      const solution = this.puzzles.solve(true)
      if (solution) return solution
      this.puzzledAt.set(chart, memory.changes.now)
      this.failures.set(chart, (this.failures.get(chart) ?? 0) + 1)
    }
    return (this.hasTimes(chart) ? this.wait(chart) : undefined) ?? this.walkToAnother(chart)
  }

  private hasPuzzle(chart: Chart): boolean {
    const { memory } = this
    if (this.puzzledAt.get(chart) === memory.changes.now) return false
    const isShut = chart.things.some((one) => !one.id.startsWith('#') && !memory.of(one).metAt)
    if (!isShut && (this.failures.get(chart) ?? 0) >= MOST_IDLE_SEARCHES) return false
    const hasPiece =
      chart.things.some(({ type }) => memory.mayBePiece(type)) ||
      chart.ownTerrainCells().some((cell) => chart.terrainAt(cell)?.onStep)
    return hasPiece || (isShut && chart.things.some(({ type }) => isSceneLike(type)))
  }

  private hasTimes(chart: Chart): boolean {
    const { memory } = this
    if ((this.waits.get(chart)?.until ?? Infinity) <= stepsTaken(memory.world)) return false
    const cues = [memory.ofArea(chart), ...chart.things.map((thing) => memory.of(thing))]
    return cues.some((notes) => TIMES.some((time) => notes.cues.has(time)))
  }

  /** Time follows the steps, so it paces through a whole day, and calls on people as it turns. */
  private wait(chart: Chart): Step | undefined {
    const { memory } = this
    const { world, here } = memory
    const time = timeOfDay(world)
    const wait = this.waits.get(chart) ?? { until: stepsTaken(world) + STEPS_A_DAY, time: '' }
    this.waits.set(chart, wait)
    if (wait.time !== time) {
      for (const notes of chart.things.map((thing) => memory.of(thing)))
        notes.isOpen ||= TIMES.some((one) => notes.cues.has(one))
      const area = memory.ofArea(chart)
      if (TIMES.some((one) => area.cues.has(one))) area.enteredAt = 0
      wait.time = time
    }
    let last: Step | undefined
    for (const step of walkFrom(here, (_from, _way, move) => (move.thing ? [] : undefined))) {
      if (step.count > PACE) break
      if (step.to && !step.isOneWay) last = step
    }
    if (!last) wait.until = 0
    return last
  }

  private walkToAnother(own: Chart): Step | undefined {
    const { here, ways, charts } = this.memory
    const wanted = [...charts.values()].filter(
      (chart) =>
        chart !== own &&
        (this.walks.get(chart) ?? 0) < MOST_WALKS &&
        (this.hasPuzzle(chart) || this.hasTimes(chart)),
    )
    for (const step of wanted.length > 0 ? walkFrom(here, ways) : []) {
      const chart = step.to?.chart
      if (!chart || !wanted.includes(chart)) continue
      this.walks.set(chart, (this.walks.get(chart) ?? 0) + 1)
      return step
    }
    return undefined
  }
}
