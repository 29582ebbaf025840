import type { Effect } from '../define/effect.ts'
import type { StandardBattle } from './battle.ts'
import { CONDITION_CELLS, MOST_CONDITIONS, ROW_LENGTH } from './components.ts'
import type { Fighter } from './fighter.ts'
import { NAMED_CELLS } from './row.ts'

/** What the state of a condition that is not there reads from and writes to. */
const NOWHERE = new Int32Array(CONDITION_CELLS)

/** The numbers that one condition keeps while it lasts. */
export class ConditionState {
  declare readonly effect: Effect
  declare private readonly battle: StandardBattle
  /** @internal */
  declare row: Int32Array
  /** @internal */
  declare at: number

  /** @internal */
  constructor(battle: StandardBattle, effect: Effect, row: Int32Array, at: number) {
    this.battle = battle
    this.effect = effect
    this.row = row
    this.at = at
  }

  /** It ends when this counts down to 0. One that begins at 0 lasts. */
  get turns(): number {
    return this.row[this.at + 1]
  }

  set turns(turns: number) {
    this.row[this.at + 1] = turns
  }

  /** Who started it. */
  get source(): Fighter {
    return this.battle.fighters[this.row[this.at + 2]]
  }

  set source(source: Fighter) {
    this.row[this.at + 2] = source.seat
  }

  /** Two whole numbers for the condition's own use. Both begin at 0. */
  get value(): number {
    return this.row[this.at + 3]
  }

  set value(value: number) {
    this.row[this.at + 3] = value
  }

  get extra(): number {
    return this.row[this.at + 4]
  }

  set extra(extra: number) {
    this.row[this.at + 4] = extra
  }
}

/** What can have conditions: a Pokémon, a side or the field. */
export class Holder {
  declare readonly battle: StandardBattle
  /** @internal */
  declare readonly row: Int32Array
  /** Oldest first. */
  declare readonly conditions: ConditionState[]

  /** @internal */
  constructor(battle: StandardBattle, row: Int32Array) {
    this.battle = battle
    this.row = row
    this.conditions = []
  }

  /** Whether it has the condition of this name. */
  has(condition: string): boolean {
    return this.find(condition) !== undefined
  }

  /** A condition's numbers. They are all 0 if it is not there. */
  stateOf(condition: string): ConditionState {
    const { battle } = this
    return (
      this.find(condition) ??
      new ConditionState(battle, battle.catalogue.condition(condition), NOWHERE.fill(0), 0)
    )
  }

  /** @internal */
  find(name: string): ConditionState | undefined {
    const { conditions } = this
    for (let index = 0; index < conditions.length; index++) {
      if (conditions[index].effect.name === name) return conditions[index]
    }
    return undefined
  }

  /** @internal Finds the conditions that the row holds. */
  readConditions(): void {
    const { battle, row, conditions } = this
    if (conditions.length > 0) conditions.length = 0
    for (let at = NAMED_CELLS; at < ROW_LENGTH && row[at] !== 0; at += CONDITION_CELLS) {
      conditions.push(new ConditionState(battle, battle.catalogue.effect(row[at]), row, at))
    }
  }

  /** @internal Writes a condition down, and runs none of its hooks. */
  attach(effect: Effect, source: Fighter): ConditionState {
    const { row, conditions } = this
    if (conditions.length === MOST_CONDITIONS) {
      throw new Error(`Nothing can have more than ${MOST_CONDITIONS} conditions at once.`)
    }
    const at = NAMED_CELLS + conditions.length * CONDITION_CELLS
    const state = new ConditionState(this.battle, effect, row, at)
    row[at] = effect.id
    state.source = source
    conditions.push(state)
    return state
  }

  /** @internal Strikes a condition out, and runs none of its hooks. */
  detach(state: ConditionState): void {
    const { row, conditions } = this
    if (state.row !== row) return
    const last = conditions.length - 1
    const end = NAMED_CELLS + last * CONDITION_CELLS
    for (let cell = state.at; cell < end; cell++) row[cell] = row[cell + CONDITION_CELLS]
    for (let cell = end; cell < end + CONDITION_CELLS; cell++) row[cell] = 0
    for (let index = conditions.indexOf(state); index < last; index++) {
      conditions[index] = conditions[index + 1]
      conditions[index].at -= CONDITION_CELLS
    }
    conditions.pop()
    state.row = NOWHERE
    state.at = 0
  }
}
