import type { BiomeName, DecorName, ElementName } from 'tallgrass/campaign'

export interface Landscape {
  /** Pokémon live in the region of their first element. Each element has one. */
  readonly elements: readonly ElementName[]
  /** The second word of an area's name. */
  readonly nouns: readonly string[]
  /** All three cells by two. */
  readonly landmarks: readonly DecorName[]
}

export const LANDSCAPES: Readonly<Record<BiomeName, Landscape>> = {
  meadow: {
    elements: ['Normal', 'Electric'],
    nouns: ['Downs', 'Pasture', 'Green'],
    landmarks: ['windmill', 'big-tree'],
  },
  forest: {
    elements: ['Grass', 'Bug'],
    nouns: ['Thicket', 'Wildwood', 'Grove'],
    landmarks: ['big-tree', 'tent'],
  },
  coast: {
    elements: ['Water'],
    nouns: ['Sands', 'Cove', 'Shore'],
    landmarks: ['lighthouse', 'tent'],
  },
  autumn: {
    elements: ['Psychic', 'Ghost'],
    nouns: ['Vale', 'Copse', 'Hollow'],
    landmarks: ['big-tree', 'windmill'],
  },
  snow: {
    elements: ['Ice', 'Fairy', 'Steel'],
    nouns: ['Drifts', 'Tundra', 'Snows'],
    landmarks: ['tent', 'house-blue'],
  },
  mountain: {
    elements: ['Rock', 'Fighting', 'Flying'],
    nouns: ['Pass', 'Crags', 'Gorge'],
    landmarks: ['tent', 'windmill'],
  },
  cave: {
    elements: ['Ground', 'Dark', 'Poison'],
    nouns: ['Grotto', 'Tunnels', 'Deeps'],
    landmarks: ['tent'],
  },
  volcano: {
    elements: ['Fire', 'Dragon'],
    nouns: ['Caldera', 'Vents', 'Cinders'],
    landmarks: ['tent'],
  },
}

/** The first word of an area's name. */
export const EPITHETS: readonly string[] = [
  'Unmapped',
  'Far',
  'Lonely',
  'Crooked',
  'Echoing',
  'Sleepy',
  'Lost',
  'Restless',
  'Hidden',
  'Ancient',
  'Wayward',
  'Silent',
  'Lucky',
  'Rumoured',
  'Stubborn',
  'Nameless',
]
