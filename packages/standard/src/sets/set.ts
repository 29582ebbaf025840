import type { StatTable } from '@tallgrass/dex'
import type { Form, Gender, Nature, TypeName } from '@tallgrass/dex/standard'

export const NO_ABILITY = 'No Ability'
export const MOST_MOVES = 4
export const BEST_IV = 31
export const MOST_EVS = 255
export const MOST_HAPPINESS = 255

/** One Pokémon under the Standard rules, as plain JSON. What is left out has Showdown's default. */
export interface StandardSet {
  /** The name of a species or a form, such as `Rotom-Wash`. */
  readonly species: string
  readonly moves: readonly string[]
  readonly nickname?: string
  /** 100 unless given. */
  readonly level?: number
  /** The species' usual one unless given. `No Ability` is none. */
  readonly ability?: string
  readonly item?: string
  /** A neutral one unless given. */
  readonly nature?: string
  /** 0 each unless given. */
  readonly evs?: Partial<StatTable>
  /** 31 each unless given. */
  readonly ivs?: Partial<StatTable>
  /** Unless given, the species' only one, or else `F`. */
  readonly gender?: Gender
  /** Its first type unless given. */
  readonly teraType?: TypeName
  /** 255 unless given. */
  readonly happiness?: number
  /** The type of its Hidden Power, if its IVs are not to decide. */
  readonly hiddenPower?: TypeName
  readonly shiny?: boolean
}

/** One stat before any stage. `stat` may be `hp`. */
export function statFor(
  form: Form,
  stat: keyof StatTable,
  level: number,
  iv: number,
  ev: number,
  nature: Nature,
): number {
  const grown = Math.floor(((2 * form.baseStats[stat] + iv + (ev >> 2)) * level) / 100)
  if (stat === 'hp') return form.name === 'Shedinja' ? 1 : grown + level + 10
  if (nature.raises === stat) return Math.floor(((grown + 5) * 11) / 10)
  return nature.lowers === stat ? Math.floor(((grown + 5) * 9) / 10) : grown + 5
}
