// Blows with a limb or a blunt weapon.
import {
  blob,
  corners,
  curve,
  type Frame,
  feet,
  frame,
  hump,
  phase,
  series,
  shift,
  swell,
} from '../geometry.ts'
import { FOAM, GOLD, INKS, IVORY, WHITE } from '../ink.ts'
import { lunge } from '../motions.ts'
import type { Picture, Shot } from '../picture.ts'
import { burst, cloud, hoop, limb, line, solid, streak } from '../shapes.ts'
import { debris } from '../stamp.ts'

/** Rounded parts, each from x, y, radius to x, y, radius. Later ones lie on top. */
type Parts = readonly (readonly [number, number, number, number, number, number])[]

const FIST: Parts = [
  [0, 26, 12, 0, 14, 14],
  [-9, 4, 16, 9, 4, 16],
  [18, -11, 5.5, 17, 2, 5.5],
  [7, -16, 6, 6, 2, 6],
  [-5, -18, 6.5, -5, 1, 6],
  [-17, -15, 6.5, -16, 0, 6],
  [-21, 8, 6.5, 1, 12, 5.5],
]
const PALM: Parts = [
  [13, -4, 4.5, 23, -22, 4],
  [6, -8, 5, 11, -33, 4.5],
  [-2, -8, 5, -1, -37, 4.5],
  [-9, -6, 5, -14, -33, 4.5],
  [-10, 12, 6, -28, -2, 4.5],
  [1, 3, 16, 1, 11, 14],
]
function assemble({ front, ink }: Shot, parts: Parts, place: Frame, scale: number): void {
  for (const [x, y, r, endX, endY, endR] of parts)
    limb(front, ink, [blob(place(x, y), r * scale), blob(place(endX, endY), endR * scale)])
}

export const punch: Picture = {
  motion: lunge,
  shake: 3,
  paint(shot) {
    const { t, front, target, size, forward } = shot
    const reach = phase(t, 0.15, 0.5) ** 2
    const scale = size * (0.5 + reach * 0.7)
    burst(front, GOLD, target, 62 * size * swell(t, 0.46, 0.6), 11)
    if (t > 0.15)
      assemble(shot, FIST, frame(shot.along(0.3 + reach * 0.7), scale, 0.03, forward), scale)
    debris(shot, target, swell(t, 0.5, 1) * 1.3)
  },
}

export const kick: Picture = {
  motion: lunge,
  shake: 3,
  paint(shot) {
    const { t, front, at, ink, size, forward } = shot
    const swing = phase(t, 0.15, 0.55) ** 2
    const path = (share: number) => curve(at(-100, 70), at(-10, 80), at(-12, 0), share)
    streak(
      front,
      FOAM,
      series(14, (share) => blob(path(share * swing), share * 9 * swing)),
    )
    burst(front, GOLD, at(16, -10), 50 * size * swell(t, 0.5, 0.62), 7)
    if (t < 0.15) return
    const boot = frame(path(swing), size, 0.14 - swing * 0.2, forward)
    solid(
      front,
      ink,
      corners(
        boot,
        [
          -52, -3, -26, -4, -16, -12, -12, -30, -5, -40, 5, -42, 10, -36, 10, 22, -4, 25, -22, 20,
          -52, 23,
        ],
      ),
    )
    front.polygon(
      ink.light,
      corners(
        boot,
        [-52, -3, -26, -4, -16, -12, -12, -30, -5, -40, 0, -39, -7, -27, -11, -8, -24, 2, -52, 3],
      ),
    )
    front.polygon(
      ink.shade,
      corners(boot, [-52, 16, -22, 14, 2, 15, 5, -41, 10, -36, 10, 22, -4, 25, -22, 20, -52, 23]),
    )
    solid(
      front,
      IVORY,
      corners(boot, [9, -40, 16, -35, 17, -10, 13, -2, 13, 5, 19, 6, 19, 22, 9, 24]),
    )
    solid(front, IVORY, corners(boot, [-60, -6, -49, -6, -49, 26, -60, 26]))
    for (const [x, y] of [
      [-28, -3],
      [-21, -8],
      [-15, -15],
    ])
      line(front, WHITE, corners(boot, [x, y, x + 7, y + 7]), 1.1)
    debris(shot, at(10, -8), swell(t, 0.52, 1), 5)
  },
}

export const slap: Picture = {
  motion: lunge,
  shake: 2,
  paint(shot) {
    const { t, front, at, size, forward } = shot
    const swing = phase(t, 0.1, 0.55) ** 2
    const pivot = at(-26, 46)
    const path = (share: number, reach: number) =>
      frame(pivot, size, -0.24 + share * swing * 0.27, forward)(0, -reach)
    for (const reach of [48, 66, 84])
      streak(
        front,
        FOAM,
        series(9, (share) => blob(path(share * 0.8, reach), hump(share) * 3 * swing)),
      )
    burst(front, GOLD, at(16, -6), 34 * size * swell(t, 0.5, 0.62), 6)
    assemble(shot, PALM, frame(path(1, 46), size * 1.15, -0.2 + swing * 0.26, forward), size * 1.15)
  },
}

export const hammer: Picture = {
  motion: lunge,
  shake: 5,
  paint({ t, front, behind, at, ink, size, forward, target }) {
    const landed = swell(t, 0.5, 0.8)
    const place = frame(at(-84, -14), size, -0.26 * (1 - phase(t, 0.25, 0.52) ** 2) - 0.03, forward)
    hoop(behind, ink, feet(target), 78 * landed, 20 * landed, 6)
    burst(front, GOLD, at(0, 6), 50 * size * swell(t, 0.5, 0.6))
    limb(front, INKS.Ground, [blob(place(0, 0), 4), blob(place(70, 0), 4)])
    solid(front, ink, corners(place, [62, -28, 104, -28, 107, 0, 104, 28, 62, 28, 59, 0]))
    front.polygon(ink.light, corners(place, [62, -28, 73, -28, 71, 0, 73, 28, 62, 28, 59, 0]))
    front.polygon(ink.shade, corners(place, [95, -28, 104, -28, 107, 0, 104, 28, 95, 28, 97, 0]))
    for (const end of [-26, 26])
      limb(front, INKS.Steel, [blob(place(62, end), 5), blob(place(104, end), 5)])
    for (const side of [-1, 1]) {
      const dust = (share: number) =>
        shift(feet(target), side * (30 + share * 40 * landed), -share * 6)
      cloud(
        front,
        FOAM,
        series(3, (share) => blob(dust(share), (6 + share * 5) * landed)),
      )
    }
  },
}

export const whip: Picture = {
  motion: lunge,
  shake: 2,
  paint(shot) {
    const { t, front, along, ink, size, target } = shot
    const reach = swell(t, 0.05, 0.55)
    const lash = (share: number) =>
      shift(
        along(share * reach * 1.08),
        0,
        Math.sin(share * 8.5 - t * 9 + 2.6) * hump(share * 0.94) * 40,
      )
    burst(front, GOLD, target, 36 * size * swell(t, 0.48, 0.6), 6)
    limb(
      front,
      ink,
      series(36, (share) => blob(lash(share), (7.5 - share * 5.5) * size)),
    )
    debris(shot, target, swell(t, 0.5, 1), 4)
  },
}
