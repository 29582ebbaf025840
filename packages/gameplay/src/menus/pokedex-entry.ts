import { type DexSpecies, type StatTable, speciesByNumber } from '@tallgrass/dex'
import type { Choice, Fact, World } from '@tallgrass/engine'
import { ELEMENTS, type ElementName } from '@tallgrass/pokemon'
import { isMarked, type Mark } from '../catching/dex-record.ts'
import type { DexListing } from '../catching/regional-dex.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { type Habitat, knownHabitats } from '../wildlife/known-habitats.ts'
import { LAND } from '../wildlife/wild-entries.ts'

/** A species in the Pokédex. One that has not been seen has no mark, name or types. */
export interface DexCard {
  /** In this game's Pokédex. A species from outside the region has none. */
  readonly number?: number
  readonly mark?: Mark
  readonly name?: string
  readonly elements?: readonly ElementName[]
  /** In an evolution line, counted from 0. */
  readonly stage?: number
}

/** All that the Pokédex tells of a species. */
export interface DexEntry extends DexCard {
  readonly species: number
  readonly generation: number
  /** An area's name, and how the species is met there. */
  readonly habitats: readonly Fact[]
  /** Known once one has been caught. */
  readonly details?: {
    readonly kilograms: number
    readonly baseStats: StatTable
    readonly evolution: string
  }
}

declare module '@tallgrass/engine' {
  interface Choice {
    readonly dex?: DexCard
  }

  interface PromptOptions {
    readonly dexEntry?: DexEntry
  }
}

const MOST_HABITATS = 12
const PLACES: Readonly<Record<string, string>> = {
  [LAND]: 'on land',
  water: 'on the water',
  rod: 'by rod',
}

export function elementsOfSpecies({ types }: DexSpecies): ElementName[] {
  return types.map((type) => ELEMENTS[type])
}

function cardOf(world: World, { species, number }: DexListing): DexCard {
  if (!isMarked(world, 'seen', species.number)) return { number }
  const mark = isMarked(world, 'caught', species.number) ? 'caught' : 'seen'
  return { number, mark, name: species.name, elements: elementsOfSpecies(species) }
}

function titleOf({ number, name = '???' }: DexCard): string {
  return number ? `#${number} ${name}` : name
}

export function entryChoice(world: World, listing: DexListing, stage?: number): Choice {
  const dex = { ...cardOf(world, listing), stage }
  const { number } = listing.species
  return {
    id: `entry-${number}`,
    label: titleOf(dex),
    hint: dex.mark && (dex.mark === 'caught' ? 'Caught' : 'Seen'),
    disabled: dex.mark ? undefined : 'Not seen yet.',
    species: number,
    means: { type: 'open', menu: 'pokedex-entry' },
    element: dex.elements?.[0],
    dex,
  }
}

/** A choice for each of its family, stage by stage. None if it has no relatives. */
export function familyChoices(world: World, listings: DexListing[], species: DexSpecies): Choice[] {
  let first = species
  while (first.previous) first = speciesByNumber(first.previous)
  const choices: Choice[] = []
  for (let stage = 0, members = [first]; members.length > 0; stage++) {
    for (const one of members) choices.push(entryChoice(world, listingOf(listings, one), stage))
    members = members.flatMap(({ evolutions }) =>
      evolutions.map(({ into }) => speciesByNumber(into)),
    )
  }
  return choices.length > 1 ? choices : []
}

export function listingOf(listings: DexListing[], species: DexSpecies): DexListing {
  return listings.find((one) => one.species === species) ?? { species }
}

function habitatFact({ area, place, levels, times }: Habitat): Fact {
  const words = place.replaceAll('-', ' ')
  const way = Object.hasOwn(PLACES, place)
    ? PLACES[place]
    : `${place.endsWith('-rod') ? 'by' : 'on'} ${words}`
  const parts = [`Lv ${[...new Set(levels)].join('-')} ${way}`, times?.join('/')]
  return { label: area, value: parts.filter(Boolean).join(', ') }
}

export function dexEntryOf(world: World, listing: DexListing): DexEntry {
  const { species } = listing
  const card = cardOf(world, listing)
  const details = {
    kilograms: species.weight / 10,
    baseStats: species.baseStats,
    evolution: rulesOf(world).evolutionOf(species),
  }
  return {
    ...card,
    species: species.number,
    generation: species.generation,
    habitats: knownHabitats(world, species).slice(0, MOST_HABITATS).map(habitatFact),
    ...(card.mark === 'caught' && { details }),
  }
}

export function entryText(entry: DexEntry): string {
  const { elements = [], generation, details } = entry
  const heading = `${titleOf(entry)}: ${elements.join('/')}, generation ${generation}`
  if (!details) return `${heading}\nCatch one to learn more.`
  const { hp, atk, def, spa, spd, spe } = details.baseStats
  return [
    heading,
    `${details.kilograms} kg. ${details.evolution}`,
    `Base HP ${hp}, Attack ${atk}, Defense ${def}, Sp. Atk ${spa}, Sp. Def ${spd}, Speed ${spe}`,
  ].join('\n')
}
