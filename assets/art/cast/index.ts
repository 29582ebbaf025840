import type { Frames } from '../../../packages/art/src/bitmap.ts'
import { drawPeople } from '../people.ts'
import { drawStanding } from '../standing/index.ts'
import { FOLK } from './folk.ts'
import { LEADS } from './leads.ts'

/** The people who are not in the first atlas. */
export const CASTS = { leads: LEADS, folk: FOLK }

export function drawCast(cast: (typeof CASTS)[keyof typeof CASTS]): Frames {
  const looks = Object.fromEntries(Object.entries(cast).map(([name, { look }]) => [name, look]))
  return { ...drawPeople(looks), ...drawStanding(cast, looks) }
}
