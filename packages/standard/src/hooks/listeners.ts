import { type Effect, Place } from '../define/effect.ts'
import type { Fighter } from '../state/fighter.ts'
import type { ConditionState } from '../state/holder.ts'
import type { Moment } from './moments.ts'

export type AnyHook = (self: Fighter, a?: unknown, b?: unknown, c?: unknown) => unknown

/** Rank counts first, then pace, then the effect's place. Paces stay below this. */
const FASTEST = 1 << 17
const PLACES = 8

/** One hook that is about to run. */
export class Listener {
  declare effect: Effect
  declare self: Fighter
  declare hook: AnyHook
  declare key: number

  constructor(effect: Effect, self: Fighter, hook: AnyHook, key: number) {
    this.effect = effect
    this.self = self
    this.hook = hook
    this.key = key
  }
}

export function orderKey(rank: number, pace: number, effect: Effect): number {
  return (rank * FASTEST - pace) * PLACES + effect.place
}

/** How the conditions of a side and of the field, or all effects, are ordered within a rank. */
export const Sorting = { byPace: 0, sharedToo: 1, asFound: 2 } as const

/** The hooks of every moment that is under way, innermost last. It is reused, to make no garbage. */
export class Listeners {
  readonly stack: Listener[] = []
  top = 0

  /** Adds one, in order among those from `first` on. */
  add(first: number, effect: Effect, self: Fighter, hook: AnyHook, key: number): void {
    const { stack } = this
    let at = this.top++
    if (at === stack.length) stack.push(new Listener(effect, self, hook, key))
    const listener = stack[at]
    listener.effect = effect
    listener.self = self
    listener.hook = hook
    listener.key = key
    if (at === first || stack[at - 1].key <= key) return
    for (; at > first && stack[at - 1].key > key; at--) stack[at] = stack[at - 1]
    stack[at] = listener
  }

  /** Adds one hook from each effect that bears on a Pokémon. */
  addAll(first: number, self: Fighter, index: number, sorting: number): void {
    const own = self.effects
    for (let at = 0; at < own.length; at++) this.offer(first, own[at], self, index, sorting)
    this.offerAll(first, self.side.conditions, self, index, sorting)
    this.offerAll(first, self.battle.field.conditions, self, index, sorting)
  }

  /** Finds the listeners of a moment. They lie from the index that it returns up to `top`. */
  gather(moment: Moment, subject: Fighter, other: Fighter | undefined): number {
    const first = this.top
    const sorting = moment.ownFirst ? Sorting.asFound : Sorting.byPace
    this.addAll(first, subject, moment.own, sorting)
    if (other !== undefined && moment.other >= 0) this.addAll(first, other, moment.other, sorting)
    if (moment.any >= 0 || moment.foes >= 0) this.addBystanders(first, moment, subject)
    return first
  }

  private addBystanders(first: number, moment: Moment, subject: Fighter): void {
    for (const { out } of subject.battle.sides) {
      if (out.hp === 0) continue
      if (moment.any >= 0) this.addAll(first, out, moment.any, Sorting.byPace)
      if (moment.foes >= 0 && out.side !== subject.side) {
        this.addAll(first, out, moment.foes, Sorting.byPace)
      }
    }
  }

  private offerAll(
    first: number,
    conditions: readonly ConditionState[],
    self: Fighter,
    index: number,
    sorting: number,
  ): void {
    for (let at = 0; at < conditions.length; at++) {
      this.offer(first, conditions[at].effect, self, index, sorting)
    }
  }

  private offer(first: number, effect: Effect, self: Fighter, index: number, how: number): void {
    const hook = effect.hooks[index]
    if (hook === undefined) return
    const rank = effect.ranks[index]
    const isShared = effect.place >= Place.spot && effect.place <= Place.field
    const pace = isShared && how === Sorting.byPace ? 0 : self.rankingPace
    this.add(
      first,
      effect,
      self,
      hook,
      how === Sorting.asFound ? rank : orderKey(rank, pace, effect),
    )
  }
}
