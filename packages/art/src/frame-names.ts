import type { Direction } from '@tallgrass/areas'
import { ANIMATED, PEOPLE, SPRITE_NAMES, TOWNSFOLK } from './sprite-names.ts'
import type { Theme } from './theme.ts'

/** The frame that each part of the walk cycle shows: stand, one foot, stand, the other. */
const WALK_CYCLE = [0, 1, 0, 2]

/** The frame that shows a sprite. `step` counts through a person's walk or a thing's movement. */
export function frameOf(sprite: string, facing: Direction = 'south', step = 0): string {
  const name = sprite === 'person' ? TOWNSFOLK[0] : sprite
  if (PEOPLE.includes(name)) return `${name}/${facing}/${WALK_CYCLE[step % WALK_CYCLE.length]}`
  if (ANIMATED.includes(name)) return `${name}/${step % 4}`
  return SPRITE_NAMES.includes(name) ? name : 'unknown'
}

/** The frame that a theme shows in place of another, such as `pine/0` for `tree/0`. */
export function standInFor(frame: string, standIns: Theme['frames'] = {}): string {
  return frame.replace(/^[^/]+(?=\/)/, (family) => standIns[family] ?? family)
}
