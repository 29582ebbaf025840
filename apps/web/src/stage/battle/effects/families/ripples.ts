// Waves and currents between the user and the target.
import {
  around,
  bearing,
  between,
  blob,
  corners,
  frame,
  hump,
  jitter,
  phase,
  series,
  shift,
  swell,
  TURN,
} from '../geometry.ts'
import { INKS, WHITE } from '../ink.ts'
import { brace, hop } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { crystal, glow, hoop, line, solid, streak } from '../shapes.ts'
import { stamp } from '../stamp.ts'

export const pulse: Picture = {
  motion: brace,
  shake: 2,
  paint({ t, front, along, ink, size }) {
    for (let ring = 0; ring < 6; ring++) {
      const share = t * 1.75 - ring * 0.18
      const radius = (12 + share * 36) * size
      if (share > 0 && share < 1.15)
        hoop(front, ink, along(share), radius * 0.48, radius, 4 + share * 3)
    }
  },
}

export const sound: Picture = {
  motion: hop,
  shake: 1,
  paint({ t, front, along, ink, size, target }) {
    const mouth = along(0)
    const aim = bearing(mouth, target)
    const distance = Math.hypot(target.x - mouth.x, target.y - mouth.y)
    for (let crest = 0; crest < 4; crest++) {
      const share = t * 1.6 - crest * 0.24
      if (share <= 0 || share > 1.2) continue
      const ripple = (part: number, index: number) =>
        around(mouth, aim + (part - 0.5) * 0.13 * size, share * distance + (index % 2 ? 3 : -3))
      streak(
        front,
        ink,
        series(5 + 2 * Math.round(share * 4), (part, index) =>
          blob(ripple(part, index), 2 + hump(part) * 3.5),
        ),
      )
    }
    for (let note = 0; note < 4; note++) {
      const share = t * 1.6 - note * 0.24 - 0.12
      const ink = [INKS.Electric, INKS.Psychic, INKS.Water, INKS.Grass][note]
      if (share > 0 && share < 1.2)
        stamp(front, ink, 'note', along(share, Math.sin(share * 7 + note) * 30), 2)
    }
  },
}

export const shock: Picture = {
  motion: brace,
  shake: 2,
  paint({ t, front, along, ink, size, target }) {
    const reach = phase(t, 0.1, 0.35)
    for (const fork of reach > 0 ? [-1, 1, 0] : []) {
      const kink = (share: number, index: number) => {
        const zigzag = (index % 2 ? 1 : -1) * (12 + Math.sin(t * 9 + index * 2 + fork) * 5)
        return along(
          share * reach + jitter(index, fork) * 0.03,
          (fork * 36 * size + zigzag) * hump(share) ** 0.6,
        )
      }
      streak(
        front,
        ink,
        series(fork ? 11 : 8, (share, index) => blob(kink(share, index), (fork ? 2 : 4.5) * size)),
      )
    }
    for (let spark = 0; spark < 6 && reach === 1; spark++) {
      const place = frame(target, size * swell(t, 0.35, 0.55), spark / 6 + t * 0.1)
      solid(front, ink, corners(place, [16, -2, 36, -9, 34, -2, 56, -3, 29, 9, 31, 2]), ink.light)
    }
  },
}

export const drain: Picture = {
  paint({ t, front, behind, ink, size, user, target }) {
    const reach = phase(t, 0.1, 0.55)
    const grip = swell(t, 0, 0.2)
    for (const lift of [46, 4, -38]) {
      const path = (share: number) =>
        shift(between(target, user, share, lift), 0, Math.sin(share * TURN * 2 + t * 8) * 3)
      line(
        front,
        ink.line,
        series(20, (share) => path(share * reach)),
        2,
      )
      line(
        front,
        ink.light,
        series(20, (share) => path(share * reach)),
        1,
      )
      for (let bead = 0; bead < 3; bead++) {
        const share = (bead / 3 + t * 1.1 + lift * 0.004 + 1) % 1
        if (share < reach) glow(front, ink, [blob(path(share), (5 + share * 6) * size)])
      }
    }
    for (let fang = 0; fang < 8; fang++)
      crystal(
        front,
        ink,
        around(target, fang / 8, 46 * grip),
        around(target, fang / 8, (30 - t * 14) * grip),
        4,
      )
    const halo = (user.radius + 8) * swell(t, 0.45, 0.65)
    behind.thinly(0.5, () => behind.oval(ink.light, user, halo))
    behind.oval(WHITE, user, halo, halo, 2)
  },
}
