// All that a program's battle follows from, besides its choices.
import type { Catalogue } from '../define/catalogue.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { StandardBuild } from './build.ts'
import { createScratch } from './scratch.ts'

const FIRST_LUCK = 0.5

export interface LineUp {
  readonly catalogue: Catalogue
  readonly teams: readonly (readonly StandardBuild[])[]
  readonly seed: number | 'luck'
  /** The names of the battle's own hooks. */
  readonly conditions: readonly string[]
  readonly trainers: readonly string[]
  readonly notices: readonly string[]
}

/** Every draw among n outcomes gives outcome `floor(luck x n)`. */
export function fixLuck(battle: StandardBattle, luck: number): void {
  const drawn = Math.floor(luck * 2 ** 32)
  battle.dice.script = (min, max) => min + Math.floor((drawn * (max - min + 1)) / 2 ** 32)
}

/** A battle with its dice set, for `restart` to begin. */
export function seatsFor({ catalogue, teams, seed }: LineUp): StandardBattle {
  const sizes = teams.map(({ length }) => length)
  const battle = createScratch(catalogue, sizes, seed === 'luck' ? 0 : seed)
  if (seed === 'luck') fixLuck(battle, FIRST_LUCK)
  return battle
}
