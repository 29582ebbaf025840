/** A battle written down, for both simulators to play. */
export interface Script {
  readonly teams: readonly [Team, Team]
  readonly turns: readonly Turn[]
}

export type Team = readonly Member[]
export type AilmentId = 'brn' | 'psn' | 'tox' | 'par' | 'slp' | 'frz'

export interface Member {
  readonly species: string
  readonly level: number
  readonly moves: readonly string[]
  /** The share of its HP that it starts with, rounded up. */
  readonly health?: number
  /** Sleep lasts for two moves. */
  readonly ailment?: AilmentId
  /** The PP that each move starts with. */
  readonly pp?: number
}

export interface Turn {
  /** From 0 to 1. Low luck hits, is critical, brings the side effect and rolls full damage. */
  readonly luck: number
  /** One that cannot be taken gives way to the first that can. */
  readonly wishes: readonly [Choice, Choice]
}

/** Counted from 1, in the script's order. `auto` is Struggle, or the move that one is bound to. */
export type Choice = `move ${number}` | `switch ${number}` | 'auto'

export interface SideState {
  readonly hp: readonly number[]
  readonly ailments: readonly string[]
  /** The PP of every move of every member. */
  readonly pp: readonly number[]
  readonly lost: boolean
  /** The rest are blank when nobody is out, or the battle is over. It counts from 1. */
  readonly active: number
  readonly stages: readonly number[]
  readonly confused: boolean
  /** What the side may do next; nothing while it waits for the other's replacement. */
  readonly choices: readonly Choice[]
}

/** One simulator, with a script's teams in it. */
export interface Player {
  state(side: number): SideState
  /** A turn, or the replacements after one. A side that is not asked gives no choice. */
  step(luck: number, choices: readonly (Choice | undefined)[]): void
}

export const NOBODY_OUT = { active: 0, stages: [], confused: false } as const

export function numberIn(choice: Choice): number {
  return Number(choice.split(' ')[1])
}
