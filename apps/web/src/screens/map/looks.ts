import type { Spot } from './land.ts'
import { type Inks, inksOf } from './patch.ts'
import { type Cover, climateOf, coverOf } from './scenery.ts'

/** The share of mist in the colours of land that has not been visited. */
const HAZE = 0.6

export const PLAIN: Inks = inksOf('meadow')

export interface Look extends Cover {
  readonly inks: Inks
}

const looks = new WeakMap<Spot, Look>()

export function lookOf(spot: Spot): Look {
  const known = looks.get(spot)
  if (known) return known
  const climate = climateOf(spot.place.theme)
  looks.set(spot, { ...coverOf(climate), inks: inksOf(climate, spot.isVisited ? 0 : HAZE) })
  return lookOf(spot)
}
