import { MAX_LEVEL, type StatTable } from '@tallgrass/dex'
import { type Form, NATURES, type Nature } from '@tallgrass/dex/standard'
import { formNamed } from './find-form.ts'
import { BEST_IV, type StandardSet, statFor } from './set.ts'

/** As a paste abbreviates them. */
export const STAT_LABELS: Readonly<Record<keyof StatTable, string>> = {
  hp: 'HP',
  atk: 'Atk',
  def: 'Def',
  spa: 'SpA',
  spd: 'SpD',
  spe: 'Spe',
}
export const STAT_KEYS = Object.keys(STAT_LABELS) as readonly (keyof StatTable)[]

const NEUTRAL: Nature = { name: 'Serious' }

export function natureOfSet(set: StandardSet): Nature {
  return NATURES.find(({ name }) => name === set.nature) ?? NEUTRAL
}

export function formOfSet({ species }: StandardSet): Form {
  const form = formNamed(species)
  if (form) return form
  throw new RangeError(`The Standard rules have no Pokémon called "${species}".`)
}

/** The six stats that a set comes to. */
export function statsOfSet(set: StandardSet): StatTable {
  const [form, nature] = [formOfSet(set), natureOfSet(set)]
  const [hp, atk, def, spa, spd, spe] = STAT_KEYS.map((stat) =>
    statFor(
      form,
      stat,
      set.level ?? MAX_LEVEL,
      set.ivs?.[stat] ?? BEST_IV,
      set.evs?.[stat] ?? 0,
      nature,
    ),
  )
  return { hp, atk, def, spa, spd, spe }
}
