// Things that cross from the user to the target.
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
import { FOAM, INKS, WHITE } from '../ink.ts'
import { brace, hop } from '../motions.ts'
import type { Picture } from '../picture.ts'
import {
  billow,
  burst,
  cloud,
  crystal,
  glow,
  hoop,
  limb,
  line,
  solid,
  streak,
  twinkle,
} from '../shapes.ts'
import { debris, mote, stamp } from '../stamp.ts'

export const beam: Picture = {
  motion: brace,
  shake: 3,
  paint(shot) {
    const { t, front, along, ink, size, target } = shot
    const reach = phase(t, 0.2, 0.38)
    const width = 12 * size * size * swell(t, 0.2, 0.45) * (1 - phase(t, 0.78, 1))
    burst(front, ink, target, 46 * size * swell(t, 0.36, 0.55), 12)
    streak(front, ink, [blob(along(0), width * 0.8), blob(along(reach), width)])
    for (let ring = 0; ring < 3; ring++) {
      const share = (((ring + t * 3) / 3) % 1) * 0.7 + 0.12
      if (share < reach) hoop(front, FOAM, along(share), 6, width + 9, 2)
    }
    twinkle(front, ink, along(0), 34 * size * swell(t, 0, 0.25))
    debris(shot, target, swell(t, 0.4, 1), 5)
  },
}

export const stream: Picture = {
  motion: brace,
  shake: 2,
  paint(shot) {
    const { t, front, along, ink, size } = shot
    const [tail, head] = [phase(t, 0.7, 1), phase(t, 0.05, 0.45) * 1.12]
    billow(front, ink, (scale) =>
      series(60, (_, index) => {
        const share = ((index / 60 + t * 1.3) % 1) * 1.12
        const radius = (4 + share * 14) * size * (0.85 + jitter(index, 1) * 0.3)
        const aside =
          Math.sin(index * 2.4) * share * 22 * scale + Math.sin(share * 11 - t * 14) * 4 * share
        const isOut = share > tail && share < head * (0.8 + scale * 0.2)
        return blob(along(share, aside * size), isOut ? radius : 0)
      }),
    )
    for (let index = 0; index < 6; index++) {
      const share = (index / 6 + t * 1.6) % 1
      if (share < head)
        mote(shot, along(share * 1.15, (index % 2 ? 1 : -1) * (14 + share * 40) * size))
    }
  },
}

export const orb: Picture = {
  motion: brace,
  shake: 3,
  paint(shot) {
    const { t, front, along, ink, size, target } = shot
    const flight = phase(t, 0.32, 0.76) ** 1.4
    const radius = 26 * size * swell(t, 0, 0.32)
    const centre = along(0.08 + flight * 0.92)
    if (flight >= 1) {
      hoop(
        front,
        ink,
        target,
        radius * (1 + swell(t, 0.76, 1)),
        radius * (1 + swell(t, 0.76, 1)),
        9,
      )
      debris(shot, target, swell(t, 0.76, 1))
      return
    }
    glow(
      front,
      ink,
      series(4, (share) =>
        blob(along(flight * share * 0.72), radius * (0.12 + share * 0.26) * phase(flight, 0, 0.3)),
      ),
    )
    glow(front, ink, [blob(centre, radius)])
    for (const start of [0, 0.5])
      streak(
        front,
        ink,
        series(10, (share) =>
          blob(around(centre, start + t * 2 + share * 0.34, radius * 1.3), hump(share) * 3.5),
        ),
      )
  },
}

export const lob: Picture = {
  motion: hop,
  shake: 2,
  paint(shot) {
    const { t, front, along, ink, size, target } = shot
    const flight = phase(t, 0.05, 0.5)
    const path = (share: number) => between(along(0), target, share, 62)
    const splat = swell(t, 0.5, 0.66) * size
    cloud(
      front,
      ink,
      series(8, (share) =>
        blob(path(share * flight * 0.84), (2 + share * 4) * Math.min(1, flight * 4)),
      ),
    )
    if (splat === 0) cloud(front, ink, [blob(path(flight), 15 * size)])
    if (splat === 0) return
    const sag = phase(t, 0.5, 1)
    const blot = (scale: number, lean: number) =>
      series(72, (share) => {
        const lobe =
          Math.max(0, Math.sin(share * TURN * 7)) ** 2 * (14 + Math.sin(share * TURN * 3) * 9)
        return around(
          shift(target, lean, lean - 6),
          share,
          (24 + lobe) * splat * scale,
          (19 + lobe) * splat * scale,
        )
      })
    for (const [x, length] of [
      [-17, 46],
      [2, 70],
      [19, 36],
    ])
      limb(front, ink, [
        blob(shift(target, x, 0), 3),
        blob(shift(target, x, 18 + length * sag), 4.5),
      ])
    solid(front, ink, blot(1, 0), ink.shade)
    front.polygon(ink.base, blot(0.86, -2))
    front.oval(ink.light, shift(target, -9, -15), 10 * splat, 5 * splat)
    front.oval(WHITE, shift(target, -12, -16), 3 * splat, 2 * splat)
    cloud(
      front,
      ink,
      series(7, (_, index) =>
        blob(
          around(target, 0.42 + index * 0.11, (50 + jitter(index) * 8 + sag * 14) * splat),
          4 + jitter(index, 1) * 2,
        ),
      ),
    )
  },
}

export const barrage: Picture = {
  motion: brace,
  shake: 2,
  paint(shot) {
    const { t, front, along, ink, size, element } = shot
    const isPointed = ['Ice', 'Bug', 'Poison', 'Steel', 'Dragon', 'Normal', 'Fighting'].includes(
      element,
    )
    for (let index = 0; index < 9; index++) {
      const share = (t - index * 0.06) / 0.42
      const aside = ((index % 3) - 1) * 24 * size
      const place = (part: number) => along(part, aside * (0.3 + part * 0.7))
      if (share <= 0 || share > 1.35) continue
      if (share > 1) burst(front, ink, place(1), 20 * size, 6)
      else {
        streak(front, FOAM, [
          blob(place(Math.max(0, share - 0.3)), 0.4),
          blob(place(share - 0.04), 2.5),
        ])
        if (isPointed) crystal(front, ink, place(share - 0.1), place(share + 0.08), 5 * size)
        else mote(shot, place(share), 2)
      }
    }
  },
}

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
      solid(front, ink, corners(place, 16, -2, 36, -9, 34, -2, 56, -3, 29, 9, 31, 2), ink.light)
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
