// Things done to the target from afar.
import type { Cell } from '@tallgrass/areas'
import type { Raster } from '../../raster.ts'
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
  TURN,
} from '../geometry.ts'
import { FOAM, GOLD, INKS, type Ink, IVORY, RED, SMOKE, WHITE } from '../ink.ts'
import { brace, hop, sway } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { cloud, crystal, glow, hoop, limb, line, solid, streak, twinkle } from '../shapes.ts'
import { mote, stamp } from '../stamp.ts'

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
      solid(behind, ink, corners(place, 0, 0, 0.8, -0.08, 1, 0, 0.8, 0.08))
      behind.polygon(ink.light, corners(place, 0, 0, 0.78, -0.04, 0.92, 0, 0.78, 0.04))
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
        -26,
        0,
        -44,
        -40,
        -50,
        -76,
        -58,
        -122,
        -28,
        -102,
        0,
        -108,
        28,
        -102,
        58,
        -122,
        50,
        -76,
        44,
        -40,
        26,
        0,
      ),
      ink.line,
    )
    for (const side of [-1, 1]) {
      behind.polygon(
        RED.base,
        corners(place, side * 8, -80, side * 38, -96, side * 33, -77, side * 20, -74),
      )
      behind.polygon(GOLD.base, corners(place, side * 17, -82, side * 29, -88, side * 26, -79))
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
      front.polygon(ink.light, corners(frame(centre, 1), -36, 0, 36, 0, 54, depth, -54, depth)),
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

export const fog: Picture = {
  motion: brace,
  paint({ t, front, ink: own, element, size, user, target }) {
    const ink = element === 'Normal' ? SMOKE : own
    const reach = swell(t, 0, 0.5)
    const bank = (scale: number) =>
      series(16, (share, index) => {
        const on = between(feet(user), feet(target), 0.25 + share * reach)
        const at = shift(on, 0, -12 - (index % 3) * share * 24 * size + Math.sin(t * 6 + index) * 3)
        return blob(at, (7 + share * 15 + jitter(index) * 3) * scale * reach)
      })
    front.thinly(0.25, () => {
      for (const puff of bank(1.6)) front.oval(ink.light, puff, puff.r)
    })
    cloud(front, ink, bank(1))
    for (const puff of bank(1).filter((_, index) => index > 5 && index % 2))
      line(
        front,
        ink.shade,
        series(12, (share) => around(puff, share * 1.2 + t, puff.r * (0.7 - share * 0.55))),
        0.9,
      )
  },
}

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
    solid(front, IVORY, corners(place, -22, 14, -42, 46, -4, 22))
    solid(front, IVORY, rim)
    for (const x of [-16, 0, 16]) {
      const bob = Math.sin(t * 10 + x) * 2
      const mark = x ? ink : RED
      solid(
        front,
        mark,
        corners(place, x - 5, bob - 18, x + 5, bob - 18, x + 2, bob + 5, x - 2, bob + 5),
      )
      cloud(front, mark, [blob(place(x, bob + 13), 3.5 * pop)])
    }
    const temple = shift(target, forward * 18, -target.radius * 0.7)
    const vein = swell(t, 0.35, 0.55)
    for (let quarter = 0; quarter < 4; quarter++)
      limb(
        front,
        RED,
        corners(frame(temple, vein, quarter / 4), 5, 15, 6, 6, 15, 5).map((at) =>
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
      solid(front, color, corners(place, -2, -18, 28, 0, -2, 18))
      front.polygon(color.light, corners(place, 0, -14, 23, -1, 0, -1))
      glow(front, color, [blob(path(0), 9)])
    }
  },
}

export const hazard: Picture = {
  motion: hop,
  paint({ t, front, ink, along, target }) {
    for (let index = 0; index < 6; index++) {
      const flight = phase(t, index * 0.08, 0.36 + index * 0.08)
      const landing = around(feet(target), [0.25, 0.02, 0.48, 0.12, 0.37, 0.2][index], 56, 14)
      const at = between(along(0), landing, flight, 56)
      if (flight === 0) continue
      for (const turn of [0.08, 0.42, 0.75])
        crystal(front, ink, at, around(at, turn + flight, 18), 4.5)
      cloud(front, SMOKE, [blob(at, 4)])
    }
  },
}

export const weather: Picture = {
  motion: hop,
  paint(shot) {
    const { t, front, behind, ink, box, element } = shot
    const grown = swell(t, 0, 0.4)
    const sky = { x: box.x + box.width * 0.56, y: box.y + 34 }
    if (element === 'Fire') {
      for (let ray = 0; ray < 12; ray++) {
        const place = frame(sky, grown, ray / 12 + t * 0.1)
        behind.thinly(0.25, () =>
          behind.polygon(GOLD.base, corners(place, 0, 0, 1000, -85, 1000, 85)),
        )
        solid(front, ink, corners(place, 30, -8, 52, 0, 30, 8), ink.light)
      }
      glow(front, GOLD, [blob(sky, 27 * grown)])
      return
    }
    for (let index = 0; index < 20; index++) {
      const fall = (index * 0.381 + t * 1.4) % 1
      const at = shift(sky, (index / 9.5 - 1) * 110 - fall * 40, 10 + fall * 150)
      if (fall > t * 2 - 0.3) continue
      line(front, ink.light, [shift(at, 2, -8), shift(at, 6, -23)], 1)
      mote(shot, at)
    }
    for (const [row, color] of [SMOKE, FOAM].entries())
      cloud(
        front,
        color,
        series(11 - row * 3, (share, index) =>
          blob(
            shift(sky, (share - 0.5) * (230 - row * 80) * grown, jitter(index, row) * 5 - row * 13),
            (11 + hump(share) * 11) * grown,
          ),
        ),
      )
  },
}

export const field: Picture = {
  motion: hop,
  paint(shot) {
    const { t, behind, ink, user, target } = shot
    const centre = between(feet(user), feet(target), 0.5)
    const wide = (Math.abs(target.x - user.x) * 0.5 + 96) * swell(t, 0, 0.55)
    const deep = (Math.abs(target.ground - user.ground) * 0.5 + 24) * swell(t, 0, 0.55)
    const rim = (turns: number, share: number) =>
      around(centre, turns + t * 0.08, wide * share, deep * share)
    behind.thinly(0.5, () => behind.oval(ink.shade, centre, wide, deep))
    for (let point = 0; point < 8; point++)
      line(behind, ink.light, [rim(point / 8, 0.84), rim((point + 3) / 8, 0.84)], 1)
    hoop(behind, ink, centre, wide, deep, 5)
    hoop(behind, ink, centre, wide * 0.85, deep * 0.85, 2)
    for (let point = 0; point < 8; point++) {
      const top = shift(rim(point / 8, 0.93), 0, -34 * swell(t, 0.3, 0.7))
      streak(behind, ink, [blob(rim(point / 8, 0.93), 3), blob(top, 0.5)])
      mote(shot, shift(top, 0, -8))
    }
  },
}
