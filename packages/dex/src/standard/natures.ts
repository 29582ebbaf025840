import type { BattleStat } from './shapes.ts'

/** It adds a tenth to one stat and takes a tenth from another. Five do neither. */
export interface Nature {
  readonly name: string
  readonly raises?: BattleStat
  readonly lowers?: BattleStat
}

const AXIS: readonly BattleStat[] = ['atk', 'def', 'spe', 'spa', 'spd']

/** A row for the stat that is raised, and a column for the one that is lowered. */
const GRID = [
  ['Hardy', 'Lonely', 'Brave', 'Adamant', 'Naughty'],
  ['Bold', 'Docile', 'Relaxed', 'Impish', 'Lax'],
  ['Timid', 'Hasty', 'Serious', 'Jolly', 'Naive'],
  ['Modest', 'Mild', 'Quiet', 'Bashful', 'Rash'],
  ['Calm', 'Gentle', 'Sassy', 'Careful', 'Quirky'],
]

/** In the games' order. */
export const NATURES: readonly Nature[] = GRID.flatMap((names, row) =>
  names.map((name, column) => ({
    name,
    raises: row === column ? undefined : AXIS[row],
    lowers: row === column ? undefined : AXIS[column],
  })),
)
