import type { ScreenModule } from './screen-props.ts'

/** The kinds of prompt that have a screen. Each is downloaded after the first step, or when needed. */
export const SCREENS: Readonly<Record<string, () => Promise<ScreenModule>>> = {
  // The party and the bag
  party: () => import('./party/index.tsx'),
  summary: () => import('./summary/index.tsx'),
  learn: () => import('./learn/index.tsx'),
  bag: () => import('./bag/index.tsx'),
  item: () => import('./bag/item-screen.tsx'),
  shop: () => import('./shop/index.tsx'),
  // The box and the Pokédex
  box: () => import('./box/box-screen.tsx'),
  boxed: () => import('./box/boxed-screen.tsx'),
  picker: () => import('./browsing/picker.tsx'),
  pokedex: () => import('./pokedex/pokedex-screen.tsx'),
  'pokedex-entry': () => import('./pokedex/entry-screen.tsx'),
  // The journal
  journal: () => import('./journal/journal-screen.tsx'),
  travel: () => import('./map/travel-screen.tsx'),
}
