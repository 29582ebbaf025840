import { setupOf } from '@tallgrass/engine'
import type { Chart, Thing } from './chart.ts'
import type { Memory } from './memory.ts'
import { MOST_LOSSES } from './outing.ts'
import { WILD } from './roles.ts'
import { type Step, walkFrom } from './walk.ts'

/** Why a step is worth taking, the best reason first. A ledge on the way counts as one worse. */
const RANKS = { fresh: 0, stale: 2, loose: 4, none: Infinity }
const MOST_SETBACKS = 12
/** A campaign may generate areas without end. */
const MOST_GENERATED = 2

export interface Goal {
  readonly step: Step
  /** The notes of the site or the area that it is for. */
  readonly notes: { setbacks: number }
}

/** Finds the nearest site or area that may hold something new. */
export class Goals {
  private readonly memory: Memory
  /** Until the story changes or a site is met for the first time, nothing better than this is left. */
  private floor = { rank: 0, since: '' }

  constructor(memory: Memory) {
    this.memory = memory
  }

  /** What can be done without leaving the area, jumping a ledge or touching what `avoids` names. */
  nearby(avoids: (thing: Thing) => boolean): Goal | undefined {
    const { memory } = this
    const { here } = memory
    const steps = walkFrom(here, (from, direction, move) =>
      move.thing && avoids(move.thing)
        ? []
        : memory.ways(from, direction, move)?.filter(({ to }) => !to || to.chart === here.chart),
    )
    for (const step of steps) {
      const { thing, isOneWay } = step
      if (isOneWay || !thing || memory.leadsOut(thing) || avoids(thing)) continue
      if (this.rankOfSite(thing) === RANKS.fresh) return this.goalAt(step, thing)
    }
    return undefined
  }

  anywhere(progress: number): Goal | undefined {
    const { memory } = this
    const since = `${memory.changes.now} ${progress}`
    const floor = since === this.floor.since ? this.floor.rank : 0
    let best: { goal?: Goal; rank: number } = { rank: RANKS.none }
    for (const step of walkFrom(memory.here, memory.ways, true)) {
      const { thing, from, to, isOneWay } = step
      if (!thing) continue
      const entered = to && to.chart !== from.chart ? to.chart : undefined
      const ofSite = this.rankOfSite(thing)
      const rank = Math.min(ofSite, this.rankOfArea(entered)) + Number(isOneWay)
      if (rank >= best.rank) continue
      const isForArea = entered && ofSite + Number(isOneWay) > rank
      const goal = isForArea ? { step, notes: memory.ofArea(entered) } : this.goalAt(step, thing)
      best = { goal, rank }
      if (rank <= floor) break
    }
    this.floor = { rank: best.rank, since }
    return best.goal
  }

  /** The site is to get whichever answers are untried, and not those of a known way. */
  private goalAt(step: Step, thing: Thing): Goal {
    return { step: { ...step, answers: [] }, notes: this.memory.of(thing) }
  }

  private rankOfSite(thing: Thing): number {
    const { memory } = this
    if (WILD.has(thing.type) || thing.properties.on === 'enter') return RANKS.none
    const { metAt, isOpen, isSettled, isLoose, losses, setbacks, cues } = memory.of(thing)
    if (setbacks >= MOST_SETBACKS || losses >= MOST_LOSSES) return RANKS.none
    if (isLoose) return metAt ? RANKS.none : RANKS.loose
    if (metAt === 0)
      return memory.leadsOut(thing) && this.leadsTooFar(thing) ? RANKS.none : RANKS.fresh
    if (isOpen) return RANKS.fresh
    if (isSettled || metAt === memory.changes.now) return RANKS.none
    return memory.changes.hasChanged(cues, metAt) ? RANKS.fresh : RANKS.stale
  }

  private rankOfArea(chart: Chart | undefined): number {
    if (!chart) return RANKS.none
    const { changes } = this.memory
    const { enteredAt, cues, setbacks } = this.memory.ofArea(chart)
    if (cues.size === 0 || enteredAt === changes.now || setbacks >= MOST_SETBACKS) return RANKS.none
    return changes.hasChanged(cues, enteredAt) ? RANKS.fresh : RANKS.stale
  }

  private leadsTooFar({ properties: { to } }: Thing): boolean {
    const { world, charts } = this.memory
    const listed = world.origin.areas ?? setupOf(world).campaign.areas
    const isGenerated = (id: string): boolean => !listed.some((area) => area.id === id)
    const [id] = `${to}`.split('#')
    if (to === undefined || charts.has(id) || !isGenerated(id)) return false
    return [...charts.keys()].filter(isGenerated).length >= MOST_GENERATED
  }
}
