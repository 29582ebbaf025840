import { type Area, isIndoors, isRoomy } from '@tallgrass/areas'

/** About as far as a screen shows, from its middle to a corner. */
const SCREEN_SIGHT = 13
const FARTHEST_SIGHT = 24

/**
 * How many cells the trainer sees around them, by the area's `sight` property. A roomy cell is
 * revealed by standing on it, and a campaign's own room by entering it.
 */
export function sightIn(area: Area): number | 'all' {
  if (isRoomy(area)) return 0
  const { sight, designed } = area.properties ?? {}
  if (typeof sight === 'number') return Math.max(0, Math.min(Math.floor(sight), FARTHEST_SIGHT))
  const isRoom = designed && isIndoors(area.theme) && area.theme !== 'cave'
  return sight === 'all' || (isRoom && sight === undefined) ? 'all' : SCREEN_SIGHT
}

/** Whether the fog comes nearer than the edge of the screen, and so is part of the game. */
export function hasCloseFog(area: Area): boolean {
  const sight = sightIn(area)
  return sight !== 'all' && sight < SCREEN_SIGHT
}
