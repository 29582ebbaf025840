import { depthOf, frontierArea } from './frontier/frontier-area.ts'
import type { AdventureArea } from './sites.ts'

export type * from './sites.ts'

/** What to do next: with no badge up to all four, and then after beating the champion. */
export const GOALS: readonly string[] = [
  'Follow Clover Way north to Millbrook, and win the Cocoon Badge.',
  'Head east through Murmur Wood and along the strand to the gym at Gullhaven.',
  'Go north through Glimmer Cave, then west along Russet Road to the gym at Emberfall.',
  'Cross Windshear Ridge, west of Emberfall, to the gym at Frostmere.',
  'Climb the Last Ascent, north of Frostmere, and challenge the champion.',
  'Explore the Frontier, east of Laurel Plateau: every Pokémon lives somewhere out there.',
]

/** The area `frontier-N`, which follows from the game's seed. */
export function generateFrontier(id: string, seed: number): AdventureArea | undefined {
  const depth = depthOf(id)
  if (!depth) return undefined
  return frontierArea(seed, depth, { to: 'laurel-plateau#from-frontier-1' })
}
