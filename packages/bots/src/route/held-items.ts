import type { Form } from '@tallgrass/dex/standard'

/** The least useful first. */
const FOR_ANYBODY = [
  ...['Oran Berry', 'Quick Claw', 'Scope Lens', 'Shell Bell', 'Lum Berry', 'Rocky Helmet'],
  ...['Sitrus Berry', 'Focus Sash', 'Life Orb', 'Expert Belt', 'Leftovers'],
]

const BOOSTERS: Readonly<Record<string, string>> = {
  'Silk Scarf': 'Normal',
  Charcoal: 'Fire',
  'Mystic Water': 'Water',
  Magnet: 'Electric',
  'Miracle Seed': 'Grass',
  'Never-Melt Ice': 'Ice',
  'Black Belt': 'Fighting',
  'Poison Barb': 'Poison',
  'Soft Sand': 'Ground',
  'Sharp Beak': 'Flying',
  'Twisted Spoon': 'Psychic',
  'Silver Powder': 'Bug',
  'Hard Stone': 'Rock',
  'Spell Tag': 'Ghost',
  'Dragon Fang': 'Dragon',
  'Black Glasses': 'Dark',
  'Metal Coat': 'Steel',
  'Fairy Feather': 'Fairy',
}

/** A rank, which is 0 for an item that it has no use for. */
export function worthOfHeld(name: string | undefined, { types, canEvolve }: Form): number {
  if (!name) return 0
  if (name === 'Eviolite') return canEvolve ? FOR_ANYBODY.length : 0
  const boosts = types.some((type) => type === BOOSTERS[name])
  return FOR_ANYBODY.indexOf(boosts ? 'Expert Belt' : name) + 1
}
