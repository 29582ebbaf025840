// What a paste may say beyond the names in the Standard data. Only its reader loads this.
import rows from '../generated/standard-aliases.json' with { type: 'json' }
import type { StatTable } from '../species.ts'

export interface StandardAliasRows {
  /** From a name to the keys of its aliases, parted by spaces. */
  readonly abilities: Readonly<Record<string, string>>
  readonly items: Readonly<Record<string, string>>
  /** What Showdown has and the Standard rules lack. */
  readonly absentAbilities: readonly string[]
  readonly absentItems: readonly string[]
  readonly megaStones: readonly string[]
  readonly zCrystals: readonly string[]
  readonly zMoves: readonly string[]
  readonly maxMoves: readonly string[]
  /** For each type that Hidden Power can have, the IVs under 31 that give it. */
  readonly hiddenPowerIvs: Readonly<Record<string, Partial<StatTable>>>
}

export const STANDARD_ALIASES: StandardAliasRows = rows
