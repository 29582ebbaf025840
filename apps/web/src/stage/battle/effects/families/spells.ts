import {
  around,
  between,
  blob,
  corners,
  feet,
  frame,
  hump,
  jitter,
  phase,
  series,
  shift,
  swell,
} from '../geometry.ts'
import { FOAM, GOLD, RED, WHITE } from '../ink.ts'
import { brace, hop, sway } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { cloud, glow, limb, line, solid, streak, twinkle } from '../shapes.ts'

export const mind: Picture = {
  shake: 2,
  paint({ t, front, behind, ink, size, target, along }) {
    const radius = 62 * size * swell(t, 0.1, 0.55)
    behind.thinly(0.5, () => behind.oval(ink.shade, target, radius))
    for (const arm of [0, 0.5])
      streak(
        front,
        ink,
        series(40, (share) =>
          blob(
            around(target, arm + share * 1.35 - t * 1.5, radius * share),
            hump(share ** 1.6) * radius * 0.08 + 0.4,
          ),
        ),
      )
    twinkle(front, ink, along(0), 16 * hump(phase(t, 0, 0.8)))
  },
}

export const gleam: Picture = {
  motion: hop,
  shake: 2,
  paint({ t, front, behind, ink, size, along }) {
    const centre = along(0.5, -8)
    const reach = 130 * size * swell(t, 0.1, 0.55)
    for (let ray = 0; ray < 12 && reach > 0; ray++) {
      const place = frame(centre, reach * (ray % 2 ? 0.62 : 1), ray / 12 + t * 0.08)
      solid(behind, ink, corners(place, [0, 0, 0.8, -0.08, 1, 0, 0.8, 0.08]))
      behind.polygon(ink.light, corners(place, [0, 0, 0.78, -0.04, 0.92, 0, 0.78, 0.04]))
    }
    glow(front, ink, [blob(centre, 20 * size * swell(t, 0, 0.3))])
    twinkle(front, ink, centre, 44 * size * swell(t, 0, 0.4))
    for (let index = 0; index < 6; index++)
      twinkle(
        front,
        GOLD,
        along(1 + jitter(index) * 0.2, jitter(index, 1) * 40),
        11 * hump(phase(t, 0.3 + index * 0.03, 0.9)),
      )
  },
}

export const haunt: Picture = {
  shake: 1,
  paint({ t, front, behind, ink, size, target, forward }) {
    const rise = swell(t, 0.05, 0.55) * size
    const place = frame(feet(target), rise * Math.max(0.95, target.radius / 38), 0, forward)
    behind.oval(ink.line, feet(target), 60 * rise, 14 * rise)
    solid(
      behind,
      { ...ink, line: ink.light },
      corners(
        place,
        [
          -26, 0, -44, -40, -50, -76, -58, -122, -28, -102, 0, -108, 28, -102, 58, -122, 50, -76,
          44, -40, 26, 0,
        ],
      ),
      ink.line,
    )
    for (const side of [-1, 1]) {
      behind.polygon(
        RED.base,
        corners(place, [side * 8, -80, side * 38, -96, side * 33, -77, side * 20, -74]),
      )
      behind.polygon(GOLD.base, corners(place, [side * 17, -82, side * 29, -88, side * 26, -79]))
      const wrist = place(side * (62 - 12 * phase(t, 0.5, 0.8)), -30)
      for (const finger of [-1, 0, 1])
        limb(
          front,
          ink,
          series(5, (share) =>
            blob(
              shift(
                wrist,
                -side * forward * share * 30 * rise,
                finger * Math.sqrt(share) * 17 * rise,
              ),
              (6 - share * 5) * rise,
            ),
          ),
        )
      glow(
        front,
        ink,
        series(5, (share) =>
          blob(
            place(side * 80 + Math.sin(share * 4 + t * 10) * 4 * share, -70 - share * 20),
            (8 - share * 6) * rise,
          ),
        ),
      )
    }
  },
}

export const bind: Picture = {
  motion: brace,
  shake: 2,
  paint({ t, front, behind, ink, size, target }) {
    const [wound, radius] = [swell(t, 0, 0.5), 46 - 14 * phase(t, 0.45, 0.75)]
    const height = Math.max(56, target.radius * 1.7)
    const coil = (half: number) =>
      around(shift(feet(target), 0, -4 - (half / 7) * height), half / 2, radius, 10)
    for (let half = 0; half < 7 * wound; half++) {
      const length = Math.min(1, 7 * wound - half)
      const girth = (along: number) => Math.min(6 * size, 2 + (7 - along) * 4, 2 + along * 5)
      limb(
        half % 2 ? behind : front,
        ink,
        series(10, (share) => blob(coil(half + share * length), girth(half + share * length))),
      )
    }
    for (const side of t > 0.5 ? [0, 0.5] : []) {
      for (const tilt of [-0.06, 0, 0.06])
        streak(front, FOAM, [
          blob(around(target, side + tilt, 48), 0.6),
          blob(around(target, side + tilt, 66), 2.5),
        ])
    }
  },
}

export const web: Picture = {
  motion: brace,
  paint({ t, front, ink, target, along }) {
    const radius = 62 * swell(t, 0.25, 0.58)
    const threads = [[along(0), along(phase(t, 0, 0.25))]]
    for (let spoke = 0; spoke < 8 && radius > 0; spoke++) {
      threads.push([target, around(target, spoke / 8, radius * 1.1)])
      for (const ring of [0.35, 0.65, 0.95])
        threads.push(
          series(5, (share) =>
            around(target, (spoke + share) / 8, radius * ring * (1 - hump(share) * 0.14)),
          ),
        )
    }
    for (const thread of threads) line(front, ink.shade, thread, 2)
    for (const thread of threads) line(front, WHITE, thread, 0.9)
  },
}

export const powder: Picture = {
  motion: sway,
  paint({ t, front, ink, target, along, box }) {
    const above = { x: target.x, y: Math.max(box.y + 14, target.y - target.radius - 22) }
    const centre = between(along(0), above, swell(t, 0, 0.35), 20)
    const spread = swell(t, 0.1, 0.45)
    const depth = (target.ground - above.y) * phase(t, 0.3, 0.6)
    front.thinly(0.25, () =>
      front.polygon(ink.light, corners(frame(centre, 1), [-36, 0, 36, 0, 54, depth, -54, depth])),
    )
    for (let index = 0; index < 22 && depth > 0; index++) {
      const fall = (index * 0.381 + t) % 1
      const at = shift(
        centre,
        (index / 10.5 - 1) * (34 + fall * 18) + Math.sin(fall * 9) * 3,
        fall * depth,
      )
      if (index % 3) cloud(front, ink, [blob(at, 2.5)])
      else twinkle(front, ink, at, 7)
    }
    for (let puff = 0; puff < 3; puff++) {
      const middle = shift(centre, [-30, 30, 0][puff] * spread, puff < 2 ? 3 : -4)
      cloud(
        front,
        ink,
        series(8, (_, index) =>
          blob(around(middle, index / 8 + t * 0.2, 11 * spread), 4 + 3 * spread),
        ),
      )
      cloud(front, GOLD, [blob(middle, 6 * spread)])
    }
  },
}
