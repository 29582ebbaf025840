// What works on the target's feelings, or trades with it.
import type { Cell } from '@tallgrass/areas'
import type { Raster } from '../../raster.ts'
import {
  around,
  between,
  blob,
  corners,
  frame,
  hump,
  phase,
  series,
  shift,
  swell,
  TURN,
} from '../geometry.ts'
import { GOLD, INKS, type Ink, IVORY, RED, WHITE } from '../ink.ts'
import { hop, sway } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { cloud, glow, limb, solid, twinkle } from '../shapes.ts'
import { stamp } from '../stamp.ts'

export const gaze: Picture = {
  paint({ t, front, ink, along, target, forward }) {
    const open = swell(t, 0.1, 0.45)
    const centre = shift(along(0.42), 0, -24)
    for (const side of [-1, 1]) {
      const place = frame(centre, 1.15, 0, side)
      const lid = (share: number) =>
        place(8 + share * 50, 4 - share * 20 * open - hump(share) * 3 * open)
      const lower = (share: number) =>
        place(58 - share * 50, 4 - (1 - share) * 20 * open + hump(share) * 21 * open)
      const pupil = shift(place(33, 3), forward * 3, 0)
      solid(front, IVORY, [...series(8, lid), ...series(10, lower)])
      front.oval(RED.shade, pupil, 10, 10 * open)
      front.oval(RED.base, shift(pupil, 0, 1), 8, 8 * open)
      front.oval(RED.line, pupil, 2.5, 8 * open)
      limb(
        front,
        ink,
        series(6, (share) => blob(shift(lid(share * 1.1 - 0.05), 0, -2), 2.5 + hump(share) * 2.5)),
      )
    }
    twinkle(front, GOLD, shift(centre, forward * 66, -20), 16 * hump(phase(t, 0.35, 0.9)))
    if (t > 0.5)
      stamp(front, INKS.Water, 'drop', shift(target, forward * 22, -target.radius + t * 14), 2)
  },
}

function heart(raster: Raster, ink: Ink, at: Cell, radius: number): void {
  if (radius < 2) return
  const outline = (scale: number, lean: number) =>
    series(28, (share) => {
      const turn = share * TURN
      const y =
        -13 * Math.cos(turn) + 5 * Math.cos(2 * turn) + 2 * Math.cos(3 * turn) + Math.cos(4 * turn)
      return shift(
        at,
        (Math.sin(turn) ** 3 * scale - lean) * radius,
        ((y / 16) * scale - lean) * radius,
      )
    })
  solid(raster, ink, outline(1, 0), ink.shade)
  raster.polygon(ink.base, outline(0.86, 0.06))
  raster.oval(WHITE, shift(at, -radius * 0.52, -radius * 0.38), radius * 0.17, radius * 0.13)
}

export const charm: Picture = {
  motion: sway,
  paint({ t, front, along, size }) {
    for (let index = 4; index >= 0; index--) {
      const share = Math.min(1, t * 1.7) - index * 0.2
      const radius = (index ? 6 + share * 12 : 8 + share * 24) * size
      if (share > 0)
        heart(
          front,
          index ? INKS.Psychic : RED,
          along(share, index ? Math.sin(index * 2.2 + t * 5) * 24 : 0),
          radius,
        )
    }
  },
}

export const taunt: Picture = {
  motion: hop,
  paint({ t, front, ink, along, target, forward }) {
    const pop = swell(t, 0.05, 0.3)
    const centre = shift(along(0.3), 0, -34)
    const place = frame(centre, pop, 0, forward)
    const rim = series(20, (_, index) =>
      around(centre, index / 20, (index % 2 ? 38 : 47) * pop, (index % 2 ? 26 : 34) * pop),
    )
    solid(front, IVORY, corners(place, [-22, 14, -42, 46, -4, 22]))
    solid(front, IVORY, rim)
    for (const x of [-16, 0, 16]) {
      const bob = Math.sin(t * 10 + x) * 2
      const mark = x ? ink : RED
      solid(
        front,
        mark,
        corners(place, [x - 5, bob - 18, x + 5, bob - 18, x + 2, bob + 5, x - 2, bob + 5]),
      )
      cloud(front, mark, [blob(place(x, bob + 13), 3.5 * pop)])
    }
    const temple = shift(target, forward * 18, -target.radius * 0.7)
    const vein = swell(t, 0.35, 0.55)
    for (let quarter = 0; quarter < 4; quarter++)
      limb(
        front,
        RED,
        corners(frame(temple, vein, quarter / 4), [5, 15, 6, 6, 15, 5]).map((at) =>
          blob(at, 2.5 * vein),
        ),
      )
  },
}

export const swap: Picture = {
  paint({ t, front, ink, user, target }) {
    const reach = swell(t, 0.05, 0.7) * 0.8
    for (const [from, to, lift, color] of [
      [user, target, 46, ink],
      [target, user, -46, INKS.Water],
    ] as const) {
      const path = (share: number) => between(from, to, 0.1 + share, lift)
      const [neck, tip] = [path(reach - 0.1), path(reach + 0.04)]
      const place = frame(neck, 1, Math.atan2(tip.y - neck.y, tip.x - neck.x) / TURN)
      if (reach < 0.12) continue
      limb(
        front,
        color,
        series(16, (share) => blob(path(share * (reach - 0.1)), 2 + share * 5)),
      )
      solid(front, color, corners(place, [-2, -18, 28, 0, -2, 18]))
      front.polygon(color.light, corners(place, [0, -14, 23, -1, 0, -1]))
      glow(front, color, [blob(path(0), 9)])
    }
  },
}
