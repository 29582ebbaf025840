import type { StandardSet } from '../../sets/set.ts'

export interface Need {
  readonly own?: Partial<StandardSet>
  readonly foe?: Partial<StandardSet>
}

function heldBy(species: string, move: string): Need {
  return { own: { species, moves: [move] } }
}

const TECHNO_BLAST: Need = { own: { moves: ['Techno Blast'] } }

/** What its holder or the foe must have, for those that chance would seldom set off. */
export const NEEDS: Readonly<Record<string, Need>> = {
  'Aura Wheel': { own: { species: 'Morpeko' } },
  'Dark Void': { own: { species: 'Darkrai' } },
  Pickup: { own: { item: undefined }, foe: { item: 'Sitrus Berry' } },
  'Surge Surfer': { own: { moves: ['Electric Terrain', 'Electro Ball'] } },
  'Wind Power': { own: { moves: ['Thunder Shock'] }, foe: { moves: ['Gust'] } },
  'Hyperspace Fury': { own: { species: 'Hoopa-Unbound' } },
  'Adamant Orb': heldBy('Dialga', 'Flash Cannon'),
  'Lustrous Orb': heldBy('Palkia', 'Surf'),
  'Griseous Orb': heldBy('Giratina', 'Shadow Ball'),
  'Soul Dew': heldBy('Latios', 'Psychic'),
  'Red Orb': heldBy('Groudon', 'Fire Punch'),
  'Blue Orb': heldBy('Kyogre', 'Surf'),
  'Rusted Sword': heldBy('Zacian', 'Iron Head'),
  'Rusted Shield': heldBy('Zamazenta', 'Iron Head'),
  'Burn Drive': TECHNO_BLAST,
  'Chill Drive': TECHNO_BLAST,
  'Douse Drive': TECHNO_BLAST,
  'Shock Drive': TECHNO_BLAST,
  'Destiny Knot': { foe: { moves: ['Attract', 'Tackle'] } },
  'Icy Rock': { own: { moves: ['Snowscape', 'Weather Ball'] }, foe: { moves: ['Recover'] } },
  'Embody Aspect (Teal)': { own: { species: 'Ogerpon', teraType: 'Grass' } },
  'Embody Aspect (Wellspring)': { own: { species: 'Ogerpon-Wellspring', teraType: 'Water' } },
  'Embody Aspect (Hearthflame)': { own: { species: 'Ogerpon-Hearthflame', teraType: 'Fire' } },
  'Embody Aspect (Cornerstone)': { own: { species: 'Ogerpon-Cornerstone', teraType: 'Rock' } },
}
