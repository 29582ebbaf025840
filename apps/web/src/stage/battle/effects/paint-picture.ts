import type { Raster } from '../raster.ts'
import { bearing, between, frame, shift } from './geometry.ts'
import { INKS } from './ink.ts'
import type { Cast, Picture } from './picture.ts'

/** Paints the frame at `t`, from 0 to 1, with this share of its pixels. */
export function paintPicture(
  picture: Picture,
  cast: Cast,
  [behind, front]: readonly Raster[],
  t: number,
  density = 1,
): void {
  const { user, target, forward, size, element } = cast
  const mouth = shift(user, forward * Math.min(44, user.radius * 0.8), -user.radius * 0.25)
  const aim = bearing(mouth, target)
  behind.density = density
  front.density = density
  picture.paint({
    ...cast,
    t,
    front,
    behind,
    ink: INKS[element],
    at: frame(target, size, 0, forward),
    along: (share, aside = 0) => frame(between(mouth, target, share), 1, aim)(0, aside * forward),
  })
}
