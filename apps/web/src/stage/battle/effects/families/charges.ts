// The user throws its whole body at the target.
import {
  around,
  between,
  blob,
  feet,
  hump,
  jitter,
  phase,
  series,
  shift,
  swell,
} from '../geometry.ts'
import { FOAM } from '../ink.ts'
import { dash, swoop } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { burst, cloud, hoop, streak } from '../shapes.ts'
import { debris, mote } from '../stamp.ts'

export const tackle: Picture = {
  motion: dash,
  shake: 3,
  paint(shot) {
    const { t, front, behind, ink, user, target, size, at } = shot
    const { x, y } = dash(shot, Math.min(t, 0.68))
    const run = phase(t, 0.3, 0.55)
    for (let lane = -2; lane <= 2; lane++) {
      const start = shift(user, jitter(lane) * 24, lane * 14)
      streak(behind, FOAM, [blob(start, 0.5 * run), blob(shift(start, x * 0.8, y * 0.8), 3 * run)])
    }
    cloud(
      behind,
      FOAM,
      series(4, (share) =>
        blob(shift(feet(user), x * share * 0.4, y * share * 0.4), (12 - share * 7) * run),
      ),
    )
    burst(front, ink, at(-12, 4), 46 * size * swell(t, 0.5, 0.6), 8)
    debris(shot, target, swell(t, 0.52, 1), 5)
  },
}

export const comet: Picture = {
  motion: dash,
  shake: 5,
  paint(shot) {
    const { t, front, behind, ink, user, target, size, forward } = shot
    const { x, y } = dash(shot, t)
    const head = shift(user, x, y)
    const radius = Math.min(62, user.radius + 12) * swell(t, 0, 0.3) * (1 - phase(t, 0.72, 0.95))
    const [backX, backY] = [(user.x - target.x) * 0.75, (user.y - target.y) * 0.75]
    for (const lane of [-1, 1, -0.5, 0.5, 0]) {
      const length = 1 - Math.abs(lane) * 0.4
      const flame = (share: number) =>
        shift(
          head,
          backX * share * length,
          backY * share * length +
            lane * radius * 0.62 +
            Math.sin(share * 9 - t * 14 + lane * 4) * 5 * share,
        )
      streak(
        behind,
        ink,
        series(10, (share) =>
          blob(flame(share), radius * (lane ? 0.45 : 0.95) * (1 - share) + 0.4),
        ),
      )
    }
    const nose = forward > 0 ? -0.05 : 0.45
    streak(
      front,
      ink,
      series(14, (share) =>
        blob(around(head, nose + (share - 0.5) * 0.46, radius), hump(share) * radius * 0.17),
      ),
    )
    debris(shot, target, swell(t, 0.52, 1) * size, 7)
  },
}

export const dive: Picture = {
  motion: swoop,
  shake: 4,
  paint(shot) {
    const { t, front, behind, ink, target, size, at } = shot
    const fall = swell(t, 0.3, 0.58)
    const landed = swell(t, 0.52, 0.85)
    for (const lane of [-2, 2, -1, 1, 0]) {
      const from = at(-150 + lane * 26, -170)
      const to = between(from, at(lane * 17 - 8, -Math.abs(lane) * 14), fall)
      streak(behind, ink, [
        blob(from, fall),
        blob(between(from, to, 0.85), (9 - Math.abs(lane) * 2.5) * fall),
        blob(to, fall),
      ])
    }
    hoop(behind, ink, feet(target), 84 * landed, 22 * landed, 5)
    burst(front, FOAM, at(-4, 0), 36 * size * swell(t, 0.52, 0.62), 7)
    for (const side of landed > 0 ? [-1, -0.6, 0.6, 1] : [])
      mote(
        shot,
        shift(
          feet(target),
          side * (30 + 44 * landed),
          -hump(landed * 0.7) * (70 - Math.abs(side) * 44),
        ),
        2,
      )
  },
}
