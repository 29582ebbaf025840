import type { FlagValue, Json } from '@tallgrass/engine'
import type { Deed } from './story-memory.ts'

/** All that a scene has been told and has done, from which an edited script can catch up. */
export type LogData = {
  readonly picks: readonly string[]
  readonly deeds: readonly Deed[]
  /** Deeds of an earlier run, which this one must not do again. */
  readonly owed: readonly Deed[]
  readonly answers: Readonly<Record<string, FlagValue>>
}

/** A gift is the same gift, though an edit has changed its amount or its level. */
export function signatureOf(name: string, [first, second]: readonly FlagValue[]): string {
  // Or a stage reached before a lost battle would stand for the one that follows the win.
  if (name === 'quest') return `${name} ${first} ${second}`
  return typeof first === 'string' ? `${name} ${first.replace(/\s+\d.*/, '')}` : name
}

export class SceneLog {
  private readonly picks: string[]
  private readonly deeds: Deed[]
  private readonly owed: Deed[]
  private readonly answers: Record<string, FlagValue>
  /** While catching up: what the earlier run was told, and how far this one has followed it. */
  private past?: {
    picks: string[]
    answers: LogData['answers']
    steps: number
    deeds: number
    isAgain: boolean
  }

  constructor({ picks = [], deeds = [], owed = [], answers = {} }: Partial<LogData>) {
    this.picks = [...picks]
    this.deeds = [...deeds]
    this.owed = [...owed]
    this.answers = { ...answers }
  }

  /** A log for playing the scene again from its start, as far as this one had come. */
  rewound(): SceneLog {
    const log = new SceneLog({ owed: [...this.deeds, ...this.owed] })
    log.past = {
      picks: [...this.picks],
      answers: this.answers,
      steps: 0,
      deeds: this.deeds.length,
      isAgain: this.picks.length + this.deeds.length > 0,
    }
    return log
  }

  get data(): LogData {
    return { picks: this.picks, deeds: this.deeds, owed: this.owed, answers: this.answers }
  }

  get lastingDeeds(): Deed[] {
    return [...this.deeds, ...this.owed].filter(([, , lasts]) => lasts)
  }

  get isCatchingUp(): boolean {
    return this.past !== undefined && (this.past.picks.length > 0 || this.past.deeds > 0)
  }

  /** Whether this run has gone over old ground, whose lines have been said before. */
  get isRetracing(): boolean {
    return this.past?.isAgain ?? false
  }

  notePick(id: string): void {
    this.picks.push(id)
  }

  noteDeed(signature: string, value: Json, lasts: boolean): void {
    this.deeds.push([signature, value, lasts])
  }

  /** The choice that was made here before. Past one that has changed, only the latest counts. */
  earlierPick(offered: readonly string[]): string | undefined {
    const { past } = this
    if (!past) return undefined
    if (!offered.includes(past.picks[0])) past.picks = past.picks.slice(-1)
    const pick = past.picks.shift()
    past.steps++
    return pick !== undefined && offered.includes(pick) ? pick : undefined
  }

  /** The deed, if it has been done already. */
  earlierDeed(signature: string): Deed | undefined {
    const index = this.owed.findIndex(([one]) => one === signature)
    if (index < 0) return undefined
    const [deed] = this.owed.splice(index, 1)
    this.deeds.push(deed)
    if (this.past)
      this.past = { ...this.past, steps: this.past.steps + 1, deeds: this.past.deeds - 1 }
    return deed
  }

  /** What a question was answered here before, since the scene itself may have changed that. */
  answer(question: string, ask: () => FlagValue): FlagValue {
    const earlier = this.isCatchingUp
      ? this.past?.answers[`${this.past.steps} ${question}`]
      : undefined
    const value = earlier ?? ask()
    this.answers[`${this.picks.length + this.deeds.length} ${question}`] = value
    return value
  }
}
