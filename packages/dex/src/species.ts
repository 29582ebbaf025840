import { DexError } from './dex-error.ts'
import forms from './generated/forms.json' with { type: 'json' }
import rows from './generated/species.json' with { type: 'json' }
import { NameIndex, nameKey, quote, suggestion } from './names.ts'
import { TYPES } from './types.ts'

export interface StatTable {
  readonly hp: number
  readonly atk: number
  readonly def: number
  readonly spa: number
  readonly spd: number
  readonly spe: number
}

export interface Evolution {
  /** The number of the species that it becomes. */
  readonly into: number
  readonly level: number
}

/** What the Pokédex knows of a species. */
export interface DexSpecies {
  readonly number: number
  readonly name: string
  /** One or two indexes into `TYPES`. */
  readonly types: readonly number[]
  readonly baseStats: StatTable
  /** In tenths of a kilogram. */
  readonly weight: number
  readonly generation: number
  readonly legendary: boolean
  readonly mythical: boolean
  /** The number of the form that it evolves from, or 0. */
  readonly previous: number
  /** The level at which that form becomes this one, or 0. */
  readonly arrivesAt: number
  readonly evolutions: readonly Evolution[]
}

export type SpeciesRow = readonly [
  name: string,
  types: readonly number[],
  baseStats: readonly number[],
  weight: number,
  generation: number,
  rank: '' | 'legendary' | 'mythical',
  previous: number,
  arrivesAt: number,
]

function readSpecies(table: readonly SpeciesRow[]): DexSpecies[] {
  const all = table.map((row, index) => {
    const [name, types, stats, weight, generation, rank, previous, arrivesAt] = row
    const [hp, atk, def, spa, spd, spe] = stats
    return {
      number: index + 1,
      name,
      types,
      baseStats: { hp, atk, def, spa, spd, spe },
      weight,
      generation,
      legendary: rank === 'legendary',
      mythical: rank === 'mythical',
      previous,
      arrivesAt,
      evolutions: [] as Evolution[],
    }
  })
  for (const { number, previous, arrivesAt } of all) {
    if (previous) all[previous - 1].evolutions.push({ into: number, level: arrivesAt })
  }
  return all
}

/** In Pokédex order. */
export const SPECIES: readonly DexSpecies[] = readSpecies(rows as unknown as SpeciesRow[])

const byName = new NameIndex(SPECIES)

/** The species of a Pokédex number. */
export function speciesByNumber(number: number): DexSpecies {
  return SPECIES[number - 1]
}

function numberIn(query: string | number): number | undefined {
  if (typeof query === 'number') return query
  return /^\s*#?-?\d+(\.\d+)?\s*$/.test(query) ? Number(query.replace('#', '')) : undefined
}

/** The species of that name or number, or undefined. `findSpecies` throws instead. */
export function lookUpSpecies(query: string | number): DexSpecies | undefined {
  const number = numberIn(query)
  return number === undefined ? byName.get(String(query)) : speciesByNumber(number)
}

/** The species that a form such as Rotom-Wash or Charizard-Mega-X belongs to. */
export function baseOfForm(name: string): DexSpecies | undefined {
  const key = nameKey(name)
  if (!Object.hasOwn(forms, key)) return undefined
  return speciesByNumber((forms as Readonly<Record<string, number>>)[key])
}

/** A species by name or number. A miss throws a `DexError` that suggests the nearest name. */
export function findSpecies(query: string | number): DexSpecies {
  const species = lookUpSpecies(query)
  if (species) return species
  const number = numberIn(query)
  if (number !== undefined) {
    throw new DexError(`No Pokémon has the number ${number}. Give one from 1 to ${SPECIES.length}.`)
  }
  const name = String(query)
  throw new DexError(`No Pokémon is called ${quote(name)}. ${suggestion(nearestSpecies(name))}`)
}

/** The species that a name which is none was likely meant for. */
export function nearestSpecies(name: string): DexSpecies | undefined {
  return baseOfForm(name) ?? byName.nearest(name)
}

/** Those of a type that is named, or begun with at least three letters. */
export function speciesOfType(text: string): DexSpecies[] {
  const key = nameKey(text)
  const fits = TYPES.map((type) => key.length >= 3 && nameKey(type).startsWith(key))
  return SPECIES.filter(({ types }) => types.some((type) => fits[type]))
}

/** For a search box: those that fit by number, name or type, the best first. No text fits all. */
export function searchSpecies(text: string): DexSpecies[] {
  const number = numberIn(text.normalize('NFKC'))
  if (number !== undefined) return SPECIES.filter((one) => `${one.number}`.startsWith(`${number}`))
  const key = nameKey(text)
  if (key === '') return text.trim() === '' ? [...SPECIES] : []
  const exact = byName.get(text) ?? baseOfForm(text)
  return [
    ...new Set([...(exact ? [exact] : []), ...byName.containing(text), ...speciesOfType(text)]),
  ]
}
