import { type Effect, Place } from '../define/effect.ts'
import type { Fighter } from '../state/fighter.ts'
import { hearsOwn, reachesOut } from './hearing.ts'
import type { Hook } from './hook.ts'
import type { Moment } from './moments.ts'

/** Rank counts first, then pace, then the effect's place. Paces stay below this. */
const FASTEST = 1 << 17
const PLACES = 8

/** One hook that is about to run. */
export class Listener {
  declare hook: Hook
  declare self: Fighter
  declare key: number

  constructor(hook: Hook, self: Fighter) {
    this.hook = hook
    this.self = self
    this.key = 0
  }

  get effect(): Effect {
    return this.hook.effect
  }
}

/** How the conditions of a side and of the field, or all effects, are ordered within a rank. */
export const Sorting = { byPace: 0, sharedToo: 1, asFound: 2 } as const

function keyOf({ rank, effect: { place } }: Hook, self: Fighter, sorting: number): number {
  if (sorting === Sorting.asFound) return rank
  const isShared = place >= Place.spot && place <= Place.field
  const pace = isShared && sorting === Sorting.byPace ? 0 : self.rankingPace
  return (rank * FASTEST - pace) * PLACES + place
}

/** The hooks of every moment that is under way, innermost last. It is reused, to make no garbage. */
export class Listeners {
  readonly stack: Listener[] = []
  top = 0

  /** Adds one, in order among those from `first` on. */
  add(first: number, hook: Hook, self: Fighter, sorting: number): void {
    const { stack } = this
    const key = keyOf(hook, self, sorting)
    let at = this.top++
    if (at === stack.length) stack.push(new Listener(hook, self))
    const listener = stack[at]
    listener.hook = hook
    listener.self = self
    listener.key = key
    if (at === first || stack[at - 1].key <= key) return
    for (; at > first && stack[at - 1].key > key; at--) stack[at] = stack[at - 1]
    stack[at] = listener
  }

  /** Adds one hook from each effect that bears on a Pokémon. */
  addAll(first: number, self: Fighter, index: number, sorting: number): void {
    const { effects } = self
    for (let at = 0; at < effects.length; at++) this.offer(first, effects[at], self, index, sorting)
    const { shared } = self.side
    for (let at = 0; at < shared.length; at++) this.offer(first, shared[at], self, index, sorting)
  }

  /** Finds the listeners of a moment. They lie from the index that it returns up to `top`. */
  gather(moment: Moment, subject: Fighter, other: Fighter | undefined): number {
    const first = this.top
    const sorting = moment.ownFirst ? Sorting.asFound : Sorting.byPace
    if (hearsOwn(subject.hearing, moment)) this.addAll(first, subject, moment.own, sorting)
    if (other !== undefined && moment.other >= 0 && reachesOut(other.hearing, moment)) {
      this.addAll(first, other, moment.other, sorting)
    }
    if (moment.any >= 0 || moment.foes >= 0) {
      this.addBystander(first, moment, subject, subject.battle.near.out)
      this.addBystander(first, moment, subject, subject.battle.far.out)
    }
    return first
  }

  private addBystander(first: number, moment: Moment, subject: Fighter, out: Fighter): void {
    if (!reachesOut(out.hearing, moment) || out.hp === 0) return
    if (moment.any >= 0) this.addAll(first, out, moment.any, Sorting.byPace)
    if (moment.foes >= 0 && out.side !== subject.side) {
      this.addAll(first, out, moment.foes, Sorting.byPace)
    }
  }

  private offer(first: number, effect: Effect, self: Fighter, index: number, how: number): void {
    let hook = effect.firstHook
    while (hook !== undefined && hook.index !== index) hook = hook.next
    if (hook !== undefined) this.add(first, hook, self, how)
  }
}
