// Things that cross from the user to the target.
import {
  around,
  between,
  blob,
  hump,
  jitter,
  phase,
  series,
  shift,
  swell,
  TURN,
} from '../geometry.ts'
import { FOAM, WHITE } from '../ink.ts'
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
  solid,
  streak,
  twinkle,
} from '../shapes.ts'
import { debris, mote } from '../stamp.ts'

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
