import { type DexSpecies, SPECIES, TYPES } from 'tallgrass/battle'
import { type BiomeName, Chance } from 'tallgrass/campaign'
import { LANDSCAPES } from './landscapes.ts'

const MOST_SPECIES_AN_AREA = 14

/** Sets the dealing apart from the other choices that follow from a seed. */
const DEAL = -1

export interface Habitat {
  readonly biome: BiomeName
  readonly species: readonly DexSpecies[]
}

const NATIVES: readonly Habitat[] = Object.entries(LANDSCAPES).map(([biome, { elements }]) => ({
  biome: biome as BiomeName,
  species: SPECIES.filter(({ types }) => elements.some((name) => name === TYPES[types[0]])),
}))

function areasFor({ species }: Habitat): number {
  return Math.ceil(species.length / MOST_SPECIES_AN_AREA)
}

/** Areas 1 to this depth hold every species exactly once, and so does each such run after them. */
export const CYCLE: number = NATIVES.reduce((sum, natives) => sum + areasFor(natives), 0)

export function nativesOf(biome: BiomeName): readonly DexSpecies[] {
  return NATIVES.find((natives) => natives.biome === biome)?.species ?? []
}

/** Deals each biome's species out like cards, and spreads its areas evenly along the cycle. */
function deal(chance: Chance): Habitat[] {
  const hands = NATIVES.flatMap((natives) => {
    const deck = chance.shuffled(natives.species)
    const count = areasFor(natives)
    return Array.from({ length: count }, (_, hand) => ({
      biome: natives.biome,
      species: deck.filter((_, card) => card % count === hand),
      order: (hand + chance.between(0, 99) / 100) / count,
    }))
  })
  return hands.sort((a, b) => a.order - b.order)
}

/** The biome of the Frontier at a depth, from 1, and who lives there. */
export function habitatAt(seed: number, depth: number): Habitat {
  const cycle = Math.floor((depth - 1) / CYCLE)
  return deal(new Chance(seed, DEAL, cycle))[(depth - 1) % CYCLE]
}
