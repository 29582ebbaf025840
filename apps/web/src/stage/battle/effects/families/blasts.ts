// What falls on the target, or bursts over it.
import {
  around,
  between,
  blob,
  corners,
  feet,
  hump,
  jitter,
  phase,
  series,
  shift,
  swell,
} from '../geometry.ts'
import { FOAM, INKS, SMOKE, WHITE } from '../ink.ts'
import { hop } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { billow, boulder, burst, cloud, crystal, glow, hoop, solid, streak } from '../shapes.ts'
import { debris } from '../stamp.ts'

export const meteors: Picture = {
  motion: hop,
  shake: 5,
  paint({ t, front, ink, size, target, forward, element }) {
    for (let index = 0; index < 8; index++) {
      const fall = (t - index * 0.062) / 0.42
      const landing = shift(
        feet(target),
        (((index * 0.618 + 0.5) % 1) - 0.5) * 150,
        jitter(index) * 10 - 10,
      )
      const path = (share: number) =>
        shift(landing, -forward * (1 - share) * 70, -(1 - share) * 160)
      const radius = (12 + jitter(index, 1) * 3) * size
      if (fall <= 0 || fall > 1.4) continue
      if (fall >= 1) {
        burst(front, ink, landing, radius * 2, 7)
        continue
      }
      streak(front, ink, [blob(path(fall - 0.38), 0.5), blob(path(fall), radius * 0.9)])
      if (element === 'Ice') crystal(front, ink, path(fall - 0.08), path(fall + 0.2), radius * 0.8)
      else boulder(front, ink, path(fall + 0.02), radius * 1.1, index)
    }
  },
}

export const bolt: Picture = {
  motion: hop,
  shake: 4,
  paint(shot) {
    const { t, front, behind, ink, size, target, box } = shot
    const gather = swell(t, 0, 0.3)
    const sky = { x: target.x, y: Math.max(box.y + 8, target.ground - 130) }
    const struck = swell(t, 0.38, 0.7)
    const drop = (target.ground - sky.y) * phase(t, 0.3, 0.4)
    const place = (x: number, share: number) => shift(sky, x * size, share * drop)
    hoop(behind, ink, feet(target), 66 * struck, 17 * struck, 5)
    if (drop > 0) {
      for (const side of [-1, 1])
        streak(
          front,
          ink,
          corners(place, [side * 34, 0, side * 56, 0.3, side * 40, 0.38, side * 62, 0.7]).map(
            (at, index) => blob(at, 3.5 - index),
          ),
        )
      solid(
        front,
        ink,
        corners(
          place,
          [
            -6, 0, 26, 0, 8, 0.3, 28, 0.27, 4, 0.62, 20, 0.59, -8, 1.02, -2, 0.72, -20, 0.76, -6,
            0.42, -26, 0.46,
          ],
        ),
      )
      front.polygon(
        WHITE,
        corners(
          place,
          [
            2, 0, 17, 0, -2, 0.36, 17, 0.33, -4, 0.67, 9, 0.65, -3, 0.88, 3, 0.68, -12, 0.71, 3,
            0.37, -16, 0.41,
          ],
        ),
      )
    }
    cloud(
      front,
      SMOKE,
      series(9, (share, index) =>
        blob(
          shift(sky, (share - 0.5) * 124 * gather, jitter(index) * 5 - 4),
          (9 + hump(share) * 9) * gather,
        ),
      ),
    )
    debris(shot, feet(target), struck, 4)
  },
}

export const explosion: Picture = {
  shake: 8,
  paint(shot) {
    const { t, front, behind, size, element, user, target } = shot
    const ink = element === 'Normal' ? INKS.Fire : shot.ink
    const centre = between(user, target, 0.7)
    const radius = 60 * size * swell(t, 0.15, 0.62)
    const lobes = (count: number, reach: number, share: number) =>
      series(count, (_, index) => {
        const far = radius * reach * (1 + jitter(index, 2) * 0.25)
        return blob(
          around(centre, index / count + 0.04, far, far * 0.85),
          radius * share * (1 + jitter(index, count) * 0.3),
        )
      })
    hoop(behind, FOAM, shift(centre, 0, radius * 0.5), radius * 1.9, radius * 0.5, 4)
    burst(front, ink, centre, radius * 1.75, 13)
    cloud(front, SMOKE, lobes(9, 0.85, 0.3))
    billow(front, ink, (scale) => [...lobes(13, 0.62 * scale, 0.3), blob(centre, radius * 0.7)])
    burst(front, { ...ink, line: ink.light, base: ink.light }, centre, radius * 0.72, 7)
    cloud(front, SMOKE, lobes(7, 0.45, 0.4 * phase(t, 0.68, 0.9)))
    if (t < 0.25) glow(front, ink, [blob(centre, 14 * hump(t * 4))])
  },
}
