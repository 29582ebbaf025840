import speciesRows from '../generated/species.json' with { type: 'json' }
import rows from '../generated/standard-forms.json' with { type: 'json' }
import type { SpeciesRow } from '../species.ts'
import { type Form, type Gender, TYPE_NAMES, type TypeName } from './shapes.ts'

export interface FormRow {
  readonly number: number
  readonly types: readonly number[]
  readonly stats: readonly number[]
  readonly weight: number
  readonly abilities: readonly string[]
  readonly gender?: Gender
  readonly canEvolve?: boolean
  readonly paradox?: boolean
  readonly outOfBattle?: string
  readonly item?: string
  readonly teraType?: TypeName
}

/**
 * A row with no `number` is the next species, and holds only what differs from the Pokédex's. Any
 * other is a form, and holds only what differs from its species.
 */
export type StoredForm = Partial<FormRow> & { readonly name?: string }

function readForms(table: readonly StoredForm[]): Form[] {
  const bases: (FormRow & { readonly name: string })[] = []
  return table.map((own) => {
    if (own.number === undefined) {
      const [name, types, stats, weight] = (speciesRows as unknown as SpeciesRow[])[bases.length]
      bases.push({ name, number: bases.length + 1, types, stats, weight, abilities: [], ...own })
    }
    const base = bases[(own.number ?? bases.length) - 1]
    const row = { ...base, ...own }
    const [hp, atk, def, spa, spd, spe] = row.stats
    return {
      name: row.name,
      species: base.name,
      number: row.number,
      types: row.types.map((index) => TYPE_NAMES[index]),
      baseStats: { hp, atk, def, spa, spd, spe },
      weight: row.weight,
      abilities: row.abilities,
      gender: row.gender || undefined,
      canEvolve: Boolean(row.canEvolve),
      paradox: Boolean(row.paradox),
      outOfBattle: row.outOfBattle,
      item: row.item,
      teraType: row.teraType || undefined,
    }
  })
}

/** Every species and form but the Mega and Gigantamax ones, in Pokédex order. */
export const FORMS: readonly Form[] = readForms(rows as StoredForm[])
