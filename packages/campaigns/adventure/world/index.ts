import { cloverWay } from '../maps/clover-way.ts'
import { driftwoodStrand } from '../maps/driftwood-strand.ts'
import { emberfall } from '../maps/emberfall.ts'
import { fernhollow } from '../maps/fernhollow.ts'
import { frostmere } from '../maps/frostmere.ts'
import { glimmerCave } from '../maps/glimmer-cave.ts'
import { gullhaven } from '../maps/gullhaven.ts'
import { lastAscent } from '../maps/last-ascent.ts'
import { laurelPlateau } from '../maps/laurel-plateau.ts'
import { millbrook } from '../maps/millbrook.ts'
import { murmurWood } from '../maps/murmur-wood.ts'
import { russetRoad } from '../maps/russet-road.ts'
import { windshearRidge } from '../maps/windshear-ridge.ts'
import { depthOf, frontierArea, frontierId } from './frontier/frontier-area.ts'
import { anchorFrom, linkAreas } from './link-areas.ts'
import type { AdventureArea } from './sites.ts'

export type * from './sites.ts'

/** The designed areas in the order of the story, beginning with the home town. */
export const ADVENTURE_AREAS: readonly AdventureArea[] = linkAreas([
  fernhollow,
  cloverWay,
  millbrook,
  murmurWood,
  driftwoodStrand,
  gullhaven,
  glimmerCave,
  russetRoad,
  emberfall,
  windshearRidge,
  frostmere,
  lastAscent,
  laurelPlateau,
])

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
  return frontierArea(seed, depth, { to: `${laurelPlateau.id}#${anchorFrom(frontierId(1))}` })
}
