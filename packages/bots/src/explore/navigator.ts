import type { Command, Prompt, View } from '@tallgrass/engine'
import { Care } from './care.ts'
import { isSameSpot, type Thing } from './chart.ts'
import { type Goal, Goals } from './goals.ts'
import { LastResorts } from './last-resorts.ts'
import type { Memory } from './memory.ts'
import type { Outing } from './outing.ts'
import type { Puzzles } from './puzzles.ts'
import { WILD } from './roles.ts'
import { routeTo, type Step, stepChoice } from './walk.ts'

/** Decides where to go next, and walks there. */
export class Navigator {
  private readonly memory: Memory
  private readonly puzzles: Puzzles
  private readonly care: Care
  private readonly goals: Goals
  private readonly lastResorts: LastResorts
  private route: Step[] = []
  private goal: Goal | undefined
  private puzzled = ''

  constructor(memory: Memory, puzzles: Puzzles) {
    this.memory = memory
    this.puzzles = puzzles
    this.care = new Care(memory)
    this.goals = new Goals(memory)
    this.lastResorts = new LastResorts(memory, puzzles)
  }

  /** Any meeting but a plain door's may have changed what is worth doing. */
  after(outing: Outing, view: () => View): void {
    const { met, isLost, battles } = outing
    if (met.length === 0) return
    this.care.after(outing, view())
    if (this.goal && isLost) this.goal.notes.setbacks++
    else if (this.goal && this.route.length === 0 && battles === 0) this.goal.notes.setbacks = 0
    const isPassing = met.length === 1 && this.memory.leadsOut(met[0]) && this.isOnCourse()
    if (!isPassing) this.stop()
  }

  stop(): void {
    this.route = []
    this.goal = undefined
  }

  /** The next step, or the commands that solve a puzzle. `progress` counts the sites met so far. */
  next(prompt: Prompt, view: () => View, progress: number): Step | Command[] | undefined {
    if (!this.isOnCourse()) {
      const plan = this.plan(view(), progress)
      if (!plan || Array.isArray(plan)) return plan
      this.route = routeTo(plan)
    }
    const step = this.route.pop() as Step
    // Only terrain whose rules the chart does not know could bar it.
    return stepChoice(prompt, step.direction).disabled ? undefined : step
  }

  private isOnCourse(): boolean {
    const [step, last] = [this.route.at(-1), this.route[0]]
    const { here } = this.memory
    if (!step || !isSameSpot(step.from, here)) return false
    const move = here.chart.move(here, step.direction)
    const isClear = move?.thing?.id === step.thing?.id || WILD.has(move?.thing?.type ?? '')
    const hasLeft = last.from.chart === here.chart && last.thing && !this.isThere(last.thing)
    return !!move && isClear && !hasLeft
  }

  private isThere(thing: Thing): boolean {
    return this.memory.here.chart.things.includes(thing)
  }

  private plan(view: View, progress: number): Step | Command[] | undefined {
    const { memory, goals } = this
    this.stop()
    for (const chart of memory.charts.values()) chart.useAbilities(memory.world)
    const errand = this.care.errand(view)
    if (errand) return errand
    this.goal = goals.nearby(({ type }) => memory.mayBePiece(type))
    const solution = this.goal ? undefined : this.solvePuzzle()
    if (solution) return solution
    this.goal ??= goals.nearby((thing) => memory.of(thing).isLoose) ?? goals.anywhere(progress)
    return this.goal?.step ?? this.lastResorts.next()
  }

  /** Before it touches anything that it does not know. */
  private solvePuzzle(): Command[] | undefined {
    const { memory } = this
    const { chart } = memory.here
    const pieces = chart.things.filter(({ type }) => memory.mayBePiece(type))
    const situation = `${chart.area.id} ${memory.changes.now}`
    // Where the floor itself is the puzzle, any site that is still out of reach is a reason to try.
    const isFloorAlive = chart.ownTerrainCells().some((cell) => chart.terrainAt(cell)?.onStep)
    const wanted = isFloorAlive ? chart.things.filter(({ type }) => !WILD.has(type)) : pieces
    if (situation === this.puzzled || wanted.every((one) => memory.of(one).metAt)) return undefined
    const solution = this.puzzles.solve(false)
    if (!solution) this.puzzled = situation
    return solution
  }
}
