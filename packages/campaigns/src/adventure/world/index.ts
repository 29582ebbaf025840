import { quoted } from '@tallgrass/areas'
import { cloverWay } from './areas/clover-way.ts'
import { driftwoodStrand } from './areas/driftwood-strand.ts'
import { emberfall } from './areas/emberfall.ts'
import { fernhollow } from './areas/fernhollow.ts'
import { frostmere } from './areas/frostmere.ts'
import { glimmerCave } from './areas/glimmer-cave.ts'
import { gullhaven } from './areas/gullhaven.ts'
import { lastAscent } from './areas/last-ascent.ts'
import { laurelPlateau } from './areas/laurel-plateau.ts'
import { millbrook } from './areas/millbrook.ts'
import { murmurWood } from './areas/murmur-wood.ts'
import { russetRoad } from './areas/russet-road.ts'
import { windshearRidge } from './areas/windshear-ridge.ts'
import { depthOf, frontierArea, frontierId } from './frontier/frontier-area.ts'
import { arrivalsAt, gateTo, linkAreas } from './link-areas.ts'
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

function designedArea(id: string): AdventureArea {
  const area = ADVENTURE_AREAS.find((candidate) => candidate.id === id)
  if (area) return area
  const ids = ADVENTURE_AREAS.map((known) => known.id).join(', ')
  throw new Error(`Adventure has no area ${quoted(id)}. Use ${ids}, or frontier-1 and so on.`)
}

/** Throws as `findArea` would, without generating anything. */
export function checkAreaId(id: string): void {
  if (!depthOf(id)) designedArea(id)
}

/** The area `frontier-N`, which follows from the game's seed. */
export function generateFrontier(id: string, seed: number): AdventureArea | undefined {
  const depth = depthOf(id)
  if (!depth) return undefined
  const [arrival] = arrivalsAt(gateTo(laurelPlateau, frontierId(1)))
  return frontierArea(seed, depth, { to: laurelPlateau.id, ...arrival })
}

/** A designed area by its id, or one of the Frontier. */
export function findArea(id: string, seed: number): AdventureArea {
  return generateFrontier(id, seed) ?? designedArea(id)
}
