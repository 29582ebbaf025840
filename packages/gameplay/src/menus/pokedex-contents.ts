import { nameKey, speciesOfType } from '@tallgrass/dex'
import type { World } from '@tallgrass/engine'
import { isMarked } from '../catching/dex-record.ts'
import { type DexListing, dexListings } from '../catching/regional-dex.ts'
import { type Collection, sortedByText } from './browsing.ts'
import { elementsOfSpecies } from './pokedex-entry.ts'

/** How far the Pokédex has been filled. */
export interface DexTally {
  /** Of the game's own species. */
  readonly seen: number
  readonly caught: number
  readonly total: number
  /** Those seen from outside the region. */
  readonly others: number
}

declare module '@tallgrass/engine' {
  interface PromptOptions {
    readonly dexTally?: DexTally
  }
}

export function tallyOf(world: World, listings: readonly DexListing[]): DexTally {
  const own = listings.filter(({ number }) => number).map(({ species }) => species.number)
  return {
    seen: own.filter((species) => isMarked(world, 'seen', species)).length,
    caught: own.filter((species) => isMarked(world, 'caught', species)).length,
    total: own.length,
    others: listings.length - own.length,
  }
}

export function tallyText({ seen, caught, total, others }: DexTally): string {
  const rest = others > 0 ? ` Seen ${others} from elsewhere.` : ''
  return `Seen ${seen}, caught ${caught}, of ${total}.${rest}`
}

function matches({ species, number }: DexListing, query: string): boolean {
  const wanted = nameKey(query)
  if (wanted === '') return query.trim() === ''
  if (/^\d+$/.test(wanted)) return number === Number(wanted)
  const types = elementsOfSpecies(species).map(nameKey)
  return nameKey(species.name).includes(wanted) || types.includes(wanted)
}

/** The whole Pokédex. Only what has been seen is found by a search or a type, or sorted by name. */
export function pokedexContents(world: World): Collection<DexListing> {
  const isSeen = ({ species }: DexListing): boolean => isMarked(world, 'seen', species.number)
  const numberOf = ({ species, number }: DexListing): string =>
    number ? `#${number}` : species.name

  /** Those whose type merely begins with the text come last. */
  function search(entries: readonly DexListing[], query: string): DexListing[] {
    const seen = entries.filter(isSeen)
    const typed = new Set(speciesOfType(query))
    const best = seen.filter((listing) => matches(listing, query))
    return [...new Set([...best, ...seen.filter(({ species }) => typed.has(species))])]
  }

  return {
    entries: dexListings(world),
    search,
    elementsOf: (listing) => (isSeen(listing) ? elementsOfSpecies(listing.species) : []),
    orders: [
      { id: 'number', label: 'Number', arrange: (entries) => entries, markOf: numberOf },
      { id: 'seen', label: 'Seen', arrange: (entries) => entries.filter(isSeen), markOf: numberOf },
      {
        id: 'name',
        label: 'Name',
        arrange: (entries) =>
          sortedByText(entries.filter(isSeen), ({ species }) => nameKey(species.name)),
        markOf: ({ species }) => species.name,
      },
    ],
  }
}
