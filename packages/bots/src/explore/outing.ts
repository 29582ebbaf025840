import { type GameEvent, hashText } from '@tallgrass/engine'
import { isSameSpot, type Spot, type Thing } from './chart.ts'
import { type Memory, stepName } from './memory.ts'
import { WILD } from './roles.ts'
import type { Step } from './walk.ts'

/** The most meetings with a site in a row, and the most of them just to hear it say something else. */
const MOST_REPEATS = 40
const MOST_OUTCOMES = 6
export const MOST_LOSSES = 10

/** All that follows from one step, until the trainer is free to take another. */
export class Outing {
  readonly met: Thing[] = []
  readonly answers: string[] = []
  isLost = false
  battles = 0
  private hasGained = false
  private hasSetFlags = false
  private hasMovedThings = false
  private words = ''
  private readonly memory: Memory
  private readonly step: Step | undefined
  private readonly landing: Spot | undefined
  private readonly began: number

  constructor(memory: Memory, step?: Step) {
    this.memory = memory
    this.step = step
    this.began = memory.changes.now
    const cell = step?.from.chart.move(step.from, step.direction)?.to
    this.landing = step && cell && { chart: step.from.chart, x: cell.x, y: cell.y }
  }

  /** The answer that the route counts on. */
  get plannedAnswer(): string | undefined {
    return this.step?.answers[this.answers.length]
  }

  meet(thing: Thing): void {
    this.met.push(thing)
    if (WILD.has(thing.type)) return
    const notes = this.memory.of(thing)
    if (!notes.isOpen && notes.metAt < this.began) {
      notes.conversation.forget()
      notes.repeats = 0
    }
    notes.conversation.begin()
  }

  hear(event: GameEvent): void {
    if (event.type === 'said') this.words += event.text
    if (event.type === 'itemsChanged' && event.change > 0) this.hasGained = true
    if (event.type === 'flagSet') this.hasSetFlags = true
    if (event.type === 'tileChanged') this.hasMovedThings = true
    if (event.type === 'moved' && event.who === this.met[0]?.key) this.hasMovedThings = true
    if (event.type !== 'battleEnded') return
    this.battles++
    this.isLost ||= event.outcome === 'lost'
  }

  /** Writes down what it has shown. */
  end(here: Spot): void {
    const { step, landing, met } = this
    for (const thing of met) if (!WILD.has(thing.type)) this.noteMeeting(thing, here)
    if (!step || !landing || this.isLost) return
    const to = isSameSpot(here, landing) ? undefined : here
    if (step.thing && !WILD.has(step.thing.type)) this.noteWay(step.thing, to)
    else if (met.length === 0 && (to || (step.to && !isSameSpot(step.to, here)))) {
      const { surprises } = this.memory.ofArea(step.from.chart)
      surprises.set(stepName(step.from, step.direction), [{ to, answers: [] }])
    }
  }

  private noteMeeting(thing: Thing, here: Spot): void {
    const { memory } = this
    const notes = memory.of(thing)
    const outcome = hashText(this.words.replace(/\d+/g, ''))
    const isNew = !notes.outcomes.has(outcome) && notes.repeats < MOST_OUTCOMES
    if (memory.leadsOut(thing)) notes.isSettled = here.chart !== this.step?.from.chart
    // A door is as changeable as the scene behind it that turns the trainer back.
    for (const other of this.met.filter(({ type }) => type === 'scene'))
      for (const cue of memory.of(other).cues) notes.cues.add(cue)
    const mayHaveMore = notes.conversation.hasUntried || (isNew && this.battles === 0)
    const hasMoved = !!this.landing && !isSameSpot(here, this.landing) && isNew
    const isPrize = (this.hasGained || this.battles > 0) && !this.hasSetFlags
    if (this.hasMovedThings || notes.isLoose) memory.movers.add(thing.type)
    else if (isPrize || this.answers.length > 0) memory.hosts.add(thing.type)
    notes.outcomes.add(outcome)
    notes.metAt = memory.changes.now
    notes.isOpen = this.isLost
      ? ++notes.losses < MOST_LOSSES
      : !notes.isSettled && (mayHaveMore || hasMoved) && ++notes.repeats < MOST_REPEATS
  }

  private noteWay(thing: Thing, to: Spot | undefined): void {
    const { answers } = this
    const notes = this.memory.of(thing)
    // Of two sites on a cell only one is met.
    notes.metAt = this.memory.changes.now
    if (!this.met.some(({ id }) => id === thing.id)) notes.isOpen = false
    if (answers.length === 0) notes.ways.clear()
    else notes.ways.delete('')
    notes.ways.delete(this.step?.answers.join() ?? '')
    notes.ways.delete(answers.join())
    if (to || !thing.solid) notes.ways.set(answers.join(), { to, answers })
  }
}
