import type { Entity, Store } from '@tallgrass/engine'
import type { StandardMove } from '../define/move.ts'
import type { StandardBattle } from './battle.ts'
import { ACTION_CELLS, MOST_ACTIONS, type TurnQueue } from './components.ts'
import type { Fighter } from './fighter.ts'

/** The kinds of action, in the order that they come in a turn. */
export const Step = {
  /** A move that jumps the queue. */
  rushedMove: 0,
  replace: 1,
  plan: 2,
  revive: 3,
  enter: 4,
  switch: 5,
  terastallize: 6,
  windUp: 7,
  move: 8,
  endTurn: 9,
} as const

const KIND = 0
const SEAT = 1
const SUBJECT = 2
const PRIORITY = 3
const NUDGE = 4
const PACE = 5
export const NONE = -1

/**
 * What is still to happen this turn. An action's `subject` is the id of its move, or the seat of
 * the Pokémon that it sends out. Actions are kept in no order: `next` finds the first.
 */
export class Queue {
  /** @internal */
  declare readonly cells: Int32Array
  declare private readonly lengths: Uint8Array
  declare private readonly entity: Entity
  declare private readonly battle: StandardBattle

  constructor(battle: StandardBattle, store: Store<typeof TurnQueue.schema>, entity: Entity) {
    const size = ACTION_CELLS * MOST_ACTIONS
    this.cells = store.actions.subarray(entity * size, (entity + 1) * size)
    this.lengths = store.length
    this.entity = entity
    this.battle = battle
  }

  get length(): number {
    return this.lengths[this.entity]
  }

  set length(length: number) {
    this.lengths[this.entity] = length
  }

  /** Returns the new action's index, which holds until one is taken out. */
  add(kind: number, actor: Fighter, subject = 0): number {
    const { cells } = this
    const index = this.length
    if (index === MOST_ACTIONS) throw new Error(`A turn cannot queue over ${MOST_ACTIONS} actions.`)
    const at = index * ACTION_CELLS
    cells[at + KIND] = kind
    cells[at + SEAT] = actor.seat
    cells[at + SUBJECT] = subject
    cells[at + PRIORITY] = 0
    cells[at + NUDGE] = 0
    cells[at + PACE] = actor.rankingPace
    this.length = index + 1
    return index
  }

  kindAt(index: number): number {
    return this.cells[index * ACTION_CELLS + KIND]
  }

  actorAt(index: number): Fighter {
    return this.battle.fighters[this.cells[index * ACTION_CELLS + SEAT]]
  }

  subjectAt(index: number): number {
    return this.cells[index * ACTION_CELLS + SUBJECT]
  }

  priorityAt(index: number): number {
    return this.cells[index * ACTION_CELLS + PRIORITY]
  }

  setNudge(index: number, nudge: number): void {
    this.cells[index * ACTION_CELLS + NUDGE] = nudge
  }

  /** Gives a move its priority, and its user's present pace. */
  setPriority(index: number, priority: number): void {
    this.cells[index * ACTION_CELLS + PRIORITY] = priority
    this.cells[index * ACTION_CELLS + PACE] = this.actorAt(index).rankingPace
  }

  /** The index of the action that comes first, or `NONE`. */
  next(): number {
    const { cells, length } = this
    if (length === 0) return NONE
    let best = 0
    for (let index = 1; index < length; index++) {
      const at = index * ACTION_CELLS
      const bestAt = best * ACTION_CELLS
      const lead =
        cells[bestAt + KIND] - cells[at + KIND] ||
        cells[at + PRIORITY] - cells[bestAt + PRIORITY] ||
        cells[at + NUDGE] - cells[bestAt + NUDGE] ||
        cells[at + PACE] - cells[bestAt + PACE]
      if (lead > 0) best = index
    }
    return best
  }

  /** The last action takes the place of the one that goes. */
  removeAt(index: number): void {
    const { cells } = this
    const last = --this.length * ACTION_CELLS
    const at = index * ACTION_CELLS
    if (at === last) return
    for (let cell = 0; cell < ACTION_CELLS; cell++) cells[at + cell] = cells[last + cell]
  }

  find(kind: number, actor: Fighter): number {
    for (let index = 0; index < this.length; index++) {
      if (this.kindAt(index) === kind && this.actorAt(index) === actor) return index
    }
    return NONE
  }

  /** The index of a Pokémon's next move, or `NONE`. */
  findMove(actor: Fighter): number {
    const rushed = this.find(Step.rushedMove, actor)
    return rushed === NONE ? this.find(Step.move, actor) : rushed
  }

  moveOf(actor: Fighter): StandardMove | undefined {
    const index = actor.fainted ? NONE : this.findMove(actor)
    return index === NONE ? undefined : this.battle.catalogue.move(this.subjectAt(index))
  }

  /** Whether any move or switch is still to come. */
  get hasActionLeft(): boolean {
    for (let index = 0; index < this.length; index++) {
      const kind = this.kindAt(index)
      if (kind === Step.move || kind === Step.switch || kind <= Step.replace) return true
    }
    return false
  }

  /** Returns whether it had a move to lose. */
  cancelMove(actor: Fighter): boolean {
    const index = this.findMove(actor)
    if (index !== NONE) this.removeAt(index)
    return index !== NONE
  }

  /** Takes out all that a Pokémon was to do. The turn itself ends whoever is there. */
  cancelAll(actor: Fighter): void {
    for (let index = this.length - 1; index >= 0; index--) {
      if (this.kindAt(index) !== Step.endTurn && this.actorAt(index) === actor) this.removeAt(index)
    }
  }

  /** Has a Pokémon's move come next. */
  rush(actor: Fighter): void {
    const index = this.findMove(actor)
    if (index !== NONE) this.cells[index * ACTION_CELLS + KIND] = Step.rushedMove
  }
}
