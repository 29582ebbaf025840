// Water and wind.
import {
  around,
  between,
  blob,
  curve,
  feet,
  frame,
  hump,
  jitter,
  series,
  shift,
  swell,
  TURN,
} from '../geometry.ts'
import { FOAM } from '../ink.ts'
import { brace, hop } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { cloud, hoop, line, solid, streak } from '../shapes.ts'
import { mote } from '../stamp.ts'

export const wave: Picture = {
  motion: hop,
  shake: 3,
  paint({ t, front, ink, size, user, target, forward }) {
    const foot = between(feet(user), shift(feet(target), 0, 22), 0.2 + t * 0.95)
    const place = frame(foot, size * (0.25 + 0.75 * swell(t, 0, 0.45)), 0, forward)
    const back = (share: number, depth = 0) =>
      curve(
        place(-130 + depth, 8),
        place(-62 + depth, -4),
        place(-38 + depth * 0.8, -70 + depth * 0.7),
        share,
      )
    const crest = (share: number, depth = 0) =>
      curve(
        back(1, depth),
        place(-10 + depth * 0.3, -128 + depth * 1.3),
        place(46 - depth, -72),
        share,
      )
    const hollow = (share: number) => curve(place(30, -70), place(-24, -52), place(44, 8), share)
    const face = (depth: number) => [
      ...series(10, (share) => back(share, depth)),
      ...series(12, (share) => crest(share, depth)),
    ]
    solid(front, ink, [...face(0), ...series(10, hollow)])
    front.polygon(ink.shade, [...face(32).slice(0, -2), ...series(10, hollow)])
    line(front, ink.light, face(7).slice(2), 2.5)
    line(front, ink.light, face(19).slice(4, -3), 1)
    line(front, ink.base, face(42).slice(2, -8), 1)
    const foam = { ...FOAM, shade: ink.light, line: ink.line }
    cloud(
      front,
      foam,
      series(11, (share, index) =>
        blob(crest(0.2 + share * 0.8), (4 + share * 6 + Math.sin(index * 2.4 + t * 12) * 2) * size),
      ),
    )
    cloud(
      front,
      foam,
      series(17, (share, index) =>
        blob(
          place(share * 180 - 132, 8),
          (6 + share * 3 + Math.sin(index * 2.1 - t * 12) * 2) * size,
        ),
      ),
    )
    cloud(
      front,
      foam,
      series(5, (share, index) =>
        blob(place(52 + jitter(index) * 12, -70 + ((share + t * 2) % 1) * 56), 3),
      ),
    )
  },
}

export const vortex: Picture = {
  motion: brace,
  shake: 2,
  paint(shot) {
    const { t, front, behind, ink, size, target } = shot
    const height = 108 * size * swell(t, 0, 0.45)
    const centre = (level: number) =>
      shift(feet(target), Math.sin(level * 5 + t * 9) * 8, 4 - level * height)
    const radius = (level: number) => (10 + level ** 1.4 * 50) * size
    for (let ring = 0; ring < 9; ring++) {
      const level = ring / 8
      const rim = (turns: number) =>
        around(centre(level), turns, radius(level), radius(level) * 0.26)
      behind.oval(ink.line, centre(level), radius(level) + 1, radius(level) * 0.26 + 7)
      behind.oval(
        ring === 8 ? ink.line : ink.shade,
        centre(level),
        radius(level),
        radius(level) * 0.26 + 6,
      )
      if (ring === 8) hoop(behind, ink, centre(level), radius(level), radius(level) * 0.26 + 6, 4)
      const start = Math.sin(t * 12 + ring * 2) * 0.07 - 0.03
      streak(
        front,
        ink,
        series(10, (share) => blob(rim(start + share * 0.56), hump(share) * 4.5 * size + 0.5)),
      )
    }
    for (let index = 0; index < 5; index++)
      mote(
        shot,
        around(centre(0.2 + index * 0.18), t * 2 + index * 0.4, radius(0.2 + index * 0.18) + 22, 8),
      )
  },
}

export const gale: Picture = {
  motion: brace,
  shake: 2,
  paint(shot) {
    const { t, front, along, ink, size, forward } = shot
    for (let lane = 0; lane < 5; lane++) {
      const aside = (lane - 2) * 27 * size
      const head = t * 1.55 + [0.02, 0.2, -0.1, 0.14, -0.04][lane]
      const path = (share: number) => along(share, aside + Math.sin(share * TURN * 1.6 - t * 6) * 6)
      const grown = swell(t, 0, 0.25) * size
      const eye = shift(path(head), 0, -13 * grown)
      const tail = series(16, (share) =>
        blob(path(head - (1 - share) * 0.85 * Math.min(1, t * 2)), share * 5.5 * grown),
      )
      const curl = series(12, (share) =>
        blob(
          around(eye, 0.25 - forward * share * 1.05, (13 - share * 8) * grown),
          (5.5 - share * 4) * grown,
        ),
      )
      streak(front, ink, [...tail, ...curl])
      mote(shot, along((t * 1.3 + lane * 0.37) % 1.2, aside + 13))
    }
  },
}
