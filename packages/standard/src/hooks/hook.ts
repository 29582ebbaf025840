import type { Effect } from '../define/effect.ts'
import type { Fighter } from '../state/fighter.ts'
import { wordFor } from './hearing.ts'
import type { Moment } from './moments.ts'

export type AnyHook = (self: Fighter, a?: unknown, b?: unknown, c?: unknown) => unknown

/** One hook of one effect. Few effects have over two, so each links to the next. */
export class Hook {
  declare readonly effect: Effect
  declare readonly run: AnyHook
  /** Which of its moment's hooks it is: see `Moment`. */
  declare readonly index: number
  declare readonly rank: number
  /** The `id` of its moment. */
  declare readonly moment: number
  /** Its bit in a `Hearing`. */
  declare readonly word: number
  declare readonly bit: number
  declare readonly next: Hook | undefined

  constructor(effect: Effect, run: AnyHook, moment: Moment, index: number, rank: number) {
    this.effect = effect
    this.run = run
    this.index = index
    this.rank = rank
    this.moment = moment.id
    this.word = wordFor(moment, index)
    this.bit = moment.bit
    this.next = effect.firstHook
  }
}
