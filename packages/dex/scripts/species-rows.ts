import { Dex, type Species } from '@pkmn/dex'
import { nameKey } from '../src/names.ts'
import type { SpeciesRow } from '../src/species.ts'
import { TYPE_ORDER } from './type-order.ts'

const LAST_NUMBER = 1025
const FIRST_STEP_LEVEL = 25
const LEAST_GAP = 5
const LATER_STEP_GAP = 16

const withForms = Dex.species.all().filter(({ num }) => num >= 1 && num <= LAST_NUMBER)
const baseSpecies = withForms.filter(({ forme }) => !forme).sort((a, b) => a.num - b.num)

/** A species that evolves from a regional form counts as evolving from its base species. */
function previousOf(species: Species): Species | undefined {
  return species.prevo ? baseSpecies[Dex.species.get(species.prevo).num - 1] : undefined
}

/** Evolutions by item, trade or friendship have no level in the games, and get one here. */
function arrivalLevel(species: Species): number {
  const previous = previousOf(species)
  if (!previous) return 0
  if (species.evoLevel) return species.evoLevel
  if (previous.prevo) return arrivalLevel(previous) + LATER_STEP_GAP
  const ceilings = baseSpecies
    .filter((next) => previousOf(next) === species)
    .flatMap((next) => (next.evoLevel ? next.evoLevel - LEAST_GAP : []))
  return Math.min(FIRST_STEP_LEVEL, ...ceilings)
}

function rankOf({ tags }: Species): SpeciesRow[5] {
  if (tags.includes('Mythical')) return 'mythical'
  return tags.some((tag) => tag.endsWith('Legendary')) ? 'legendary' : ''
}

export function speciesRows(): SpeciesRow[] {
  return baseSpecies.map((species) => {
    const { hp, atk, def, spa, spd, spe } = species.baseStats
    return [
      species.name.normalize('NFC'),
      species.types.map((type) => TYPE_ORDER.indexOf(type)),
      [hp, atk, def, spa, spd, spe],
      species.weighthg,
      species.gen,
      rankOf(species),
      previousOf(species)?.num ?? 0,
      arrivalLevel(species),
    ]
  })
}

/** From each form's name to the number of its species. */
export function formRows(): Record<string, number> {
  const entries = withForms.flatMap((species) => {
    const names = [...(species.cosmeticFormes ?? [])]
    if (species.forme) names.push(species.name as (typeof names)[number])
    const usual = species.baseForme ? [`${species.name}-${species.baseForme}`] : []
    return [...names, ...usual].map((name) => [nameKey(name), species.num])
  })
  return Object.fromEntries(entries)
}

export async function learnsetRow(species: Species): Promise<number[]> {
  const { learnset = {} } = await Dex.learnsets.get(species.id)
  const lessons = Object.entries(learnset).flatMap(([move, sources]) =>
    sources
      .filter((source) => source[1] === 'L')
      .map((source) => ({
        generation: Number(source[0]),
        level: Number(source.slice(2)),
        id: Dex.moves.get(move).num,
      })),
  )
  const newest = Math.max(...lessons.map(({ generation }) => generation))
  return lessons
    .filter(({ generation }) => generation === newest)
    .sort((a, b) => a.level - b.level)
    .flatMap(({ level, id }) => [level, id])
}

/** Each species' newest learnset by level, as alternating levels and move ids. */
export function learnsetRows(): Promise<number[][]> {
  return Promise.all(baseSpecies.map(learnsetRow))
}
