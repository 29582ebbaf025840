import rows from '../generated/standard-forms.json' with { type: 'json' }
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

/** A form's row holds only what differs from that of its species, which comes before it. */
function readForms(table: Readonly<Record<string, Partial<FormRow>>>): Form[] {
  const speciesNames: string[] = []
  return Object.entries(table).map(([name, own]) => {
    const number = own.number as number
    speciesNames[number] ??= name
    const species = speciesNames[number]
    const row = { ...table[species], ...own } as FormRow
    const [hp, atk, def, spa, spd, spe] = row.stats
    return {
      name,
      species,
      number,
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
export const FORMS: readonly Form[] = readForms(rows as Record<string, Partial<FormRow>>)
