export interface Biome {
  /** The symbol of everything that is not cleared. */
  readonly wall: 'T' | '#'
  /** What is strewn over open ground. A symbol that is repeated is more common. */
  readonly litter: string
  readonly water: 'ponds' | 'river' | 'sea'
}

/** Each is named after the theme that draws it. */
export const BIOMES = {
  meadow: { wall: 'T', litter: 'T%***', water: 'river' },
  forest: { wall: 'T', litter: 'TTT%*', water: 'ponds' },
  coast: { wall: 'T', litter: 'TT*o', water: 'sea' },
  autumn: { wall: 'T', litter: 'TT%*', water: 'river' },
  snow: { wall: 'T', litter: 'TT%o', water: 'ponds' },
  mountain: { wall: '#', litter: 'TToo*', water: 'river' },
  cave: { wall: '#', litter: 'Too*', water: 'ponds' },
  volcano: { wall: '#', litter: 'Too', water: 'river' },
} as const satisfies Record<string, Biome>

/** A kind of land that `generateTrail` can make. */
export type BiomeName = keyof typeof BIOMES
