import { printable } from '@tallgrass/areas'
import type { Download } from '@tallgrass/assembly'
import type { Campaign } from '@tallgrass/engine'
import { classic } from '../classic/game.ts'

export { HUMAN, type MatchOptions, matchOptions } from '@tallgrass/gameplay'

/** What a client needs to offer a campaign before it has downloaded it. */
export interface Manifest {
  readonly id: string
  readonly name: string
  /** The campaign's own name, where the title screen calls it by another. */
  readonly title?: string
  /** One line for the title screen. */
  readonly about: string
  /** The number of the species that is shown beside it. */
  readonly mascot: number
  /**
   * It is one battle between teams that the player picks first, and starts from `MatchOptions`.
   * It takes no areas, and only the plug-ins that `pluginsFor` leaves it. Its save is not kept once
   * the battle is decided.
   */
  readonly isMatch?: boolean
  /** It brings the Pokédex with it, so a client can look species up at no further cost. */
  readonly hasPokedex?: boolean
  /** Its many types are its own affair: nothing is tried against them unless it is named. */
  readonly standsApart?: boolean
  /** One that comes in pieces fetches each with `download`. */
  load(download: Download): Promise<Campaign>
}

/** The campaign that plays the areas that a player opens. It comes with the first download. */
export const DEFAULT_MANIFEST: Manifest = {
  id: classic.id,
  name: classic.name,
  about: 'Three small areas under cloud',
  mascot: 4,
  load: async () => classic,
}

/** In the order of the title screen. */
export const MANIFESTS: readonly Manifest[] = [
  {
    id: 'story',
    name: 'Story',
    title: 'Here Be Nothing',
    about: 'Eight gyms, and a mist to map',
    mascot: 155,
    hasPokedex: true,
    standsApart: true,
    load: async (download) => (await import('./story.ts')).downloadStory(download),
  },
  DEFAULT_MANIFEST,
  {
    id: 'adventure',
    name: 'Adventure',
    about: 'Four gyms, a champion, 1,025 to catch',
    mascot: 25,
    hasPokedex: true,
    load: async () => (await import('./adventure.ts')).adventure,
  },
  {
    id: 'duel',
    name: 'Battle',
    about: 'Pick teams, for one or two players',
    mascot: 448,
    isMatch: true,
    hasPokedex: true,
    load: async () => (await import('../battle/game.ts')).duel,
  },
]

export function lookUpManifest(id: string): Manifest | undefined {
  return MANIFESTS.find((manifest) => manifest.id === id)
}

export function findManifest(id: string): Manifest {
  const manifest = lookUpManifest(id)
  if (manifest) return manifest
  throw new Error(`This version of the game has no campaign "${printable(id)}".`)
}
