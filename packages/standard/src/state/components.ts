import { type AnyComponent, defineComponent } from '@tallgrass/engine'
import { NAMED_CELLS } from './row.ts'

/** A condition takes these cells: its id, turns, source, value and extra. */
export const CONDITION_CELLS = 5
export const MOST_CONDITIONS = 24
export const ROW_LENGTH = NAMED_CELLS + CONDITION_CELLS * MOST_CONDITIONS

/** A queued action takes these cells: its kind, Pokémon, subject, priority, nudge and speed. */
export const ACTION_CELLS = 6
export const MOST_ACTIONS = 16

/** What makes one Pokémon differ from another of its species. Ids are those of `idOf`. */
export const Individual = defineComponent('Individual', {
  form: 'i32',
  ability: 'i32',
  item: 'i32',
  /** Indexes into `NATURES`, `GENDERS` and `TYPE_NAMES`. */
  nature: 'u8',
  gender: 'u8',
  teraType: 'u8',
  hiddenPower: 'u8',
  happiness: 'u8',
  ppUps: 'u8',
  shiny: 'u8',
  /** HP first, then in the order of `BATTLE_STATS`. */
  ivs: ['u8', 6],
  evs: ['u8', 6],
})

export const GENDERS = ['N', 'M', 'F'] as const

/**
 * On each Pokémon, on both sides and on the battle, while it lasts: named cells, then conditions.
 * A row refers to a Pokémon by its seat and never by its entity, so it can be copied anywhere.
 */
export const BattleState = defineComponent('BattleState', { row: ['i32', ROW_LENGTH] })

/** On the battle: what is still to happen this turn. */
export const TurnQueue = defineComponent('TurnQueue', {
  length: 'u8',
  actions: ['i32', ACTION_CELLS * MOST_ACTIONS],
})

export const STANDARD_COMPONENTS: readonly AnyComponent[] = [Individual, BattleState, TurnQueue]
