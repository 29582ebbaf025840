import { isIndoors, isRoomy } from '@tallgrass/areas'
import { flagOf, type World } from '@tallgrass/engine'
import { areaOf } from './grid.ts'

/** About as far as a screen shows, from its middle to a corner. */
const SCREEN_SIGHT = 13
const FARTHEST_SIGHT = 24

/** Whether the flag that the area `clearsWith` is set, which ends its weather and its close fog. */
export function hasCleared(world: World): boolean {
  const flag = areaOf(world).properties?.clearsWith
  return typeof flag === 'string' && !!flagOf(world, flag)
}

/**
 * How many cells the trainer sees around them, by the area's `sight` property. A roomy cell is
 * revealed by standing on it, and a campaign's own room by entering it.
 */
export function sightOf(world: World): number | 'all' {
  const area = areaOf(world)
  if (isRoomy(area)) return 0
  const { sight, designed } = area.properties ?? {}
  const least = hasCleared(world) ? SCREEN_SIGHT : 0
  if (typeof sight === 'number') return Math.max(least, Math.min(Math.floor(sight), FARTHEST_SIGHT))
  const isRoom = designed && isIndoors(area.theme) && area.theme !== 'cave'
  return sight === 'all' || (isRoom && sight === undefined) ? 'all' : SCREEN_SIGHT
}

/** Whether the fog comes nearer than the edge of the screen, and so is part of the game. */
export function hasCloseFog(world: World): boolean {
  const sight = sightOf(world)
  return sight !== 'all' && sight < SCREEN_SIGHT
}
