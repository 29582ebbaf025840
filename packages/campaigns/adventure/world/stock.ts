import type { ItemId } from './sites.ts'

const CURES: readonly ItemId[] = ['antidote', 'paralyze-heal', 'awakening', 'burn-heal']

/** What shops sell, from the first town to the Frontier. */
export const STOCK = {
  village: ['potion', 'poke-ball', 'antidote', 'paralyze-heal'],
  town: ['potion', 'super-potion', 'poke-ball', 'great-ball', ...CURES],
  city: ['super-potion', 'poke-ball', 'great-ball', 'revive', 'ether', ...CURES],
  summit: [
    'super-potion',
    'hyper-potion',
    'great-ball',
    'ultra-ball',
    'revive',
    'ice-heal',
    'full-heal',
    'ether',
  ],
  league: [
    'hyper-potion',
    'max-potion',
    'great-ball',
    'ultra-ball',
    'revive',
    'full-heal',
    'ether',
  ],
} as const satisfies Record<string, readonly ItemId[]>
