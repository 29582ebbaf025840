// What the user does to itself.
import {
  around,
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
import { FOAM, GOLD, INKS, WHITE } from '../ink.ts'
import { hop, sway } from '../motions.ts'
import type { Picture, Shot } from '../picture.ts'
import { cloud, crystal, glow, hoop, limb, line, solid, streak, twinkle } from '../shapes.ts'
import { mote } from '../stamp.ts'

/** Far enough from the user's middle to clear it. */
function clearance({ user }: Shot): number {
  return Math.max(44, Math.min(72, user.radius + 12))
}

export const dance: Picture = {
  motion: sway,
  paint(shot) {
    const { t, front, behind, ink, user } = shot
    const radius = clearance(shot) * swell(t, 0, 0.3)
    for (const [start, color] of [
      [0, ink],
      [0.5, GOLD],
    ] as const) {
      const turnsAt = (share: number) => start + t * 1.5 + share * 1.2
      const ribbon = (share: number) =>
        around(
          shift(feet(user), 0, -share * (user.radius * 2 + 6)),
          turnsAt(share),
          radius,
          radius * 0.25,
        )
      const points = series(36, (share) => ({ share, isNear: turnsAt(share) % 1 < 0.5 }))
      for (let from = 0, to = 1; to <= points.length; to++) {
        if (points[to]?.isNear === points[from].isNear) continue
        const run = points
          .slice(from, to + 1)
          .map(({ share }) => blob(ribbon(share), 0.5 + hump(share) * 6))
        streak(points[from].isNear ? front : behind, color, run)
        from = to
      }
      mote(shot, shift(ribbon(1), 0, -10), 2)
    }
  },
}

export const swords: Picture = {
  motion: hop,
  paint(shot) {
    const { t, front, behind, ink, user } = shot
    const radius = clearance(shot) * swell(t, 0, 0.3)
    hoop(behind, ink, feet(user), radius + 8, radius * 0.3, 3)
    for (let sword = 0; sword < 5; sword++) {
      const turns = (sword / 5 + t * 0.9) % 1
      const raster = turns < 0.5 ? front : behind
      const hilt = around(shift(user, 0, 18 - t * 34), turns, radius, radius * 0.34)
      streak(
        raster,
        ink,
        series(7, (share) =>
          blob(
            around(shift(user, 0, 26 - t * 34), turns - 0.16 + share * 0.16, radius, radius * 0.34),
            share * 4,
          ),
        ),
      )
      crystal(raster, INKS.Steel, hilt, shift(hilt, 0, -52 * swell(t, 0, 0.3)), 5.5)
      limb(raster, ink, [blob(hilt, 2.5), blob(shift(hilt, 0, 13), 2.5)])
      limb(raster, GOLD, [blob(shift(hilt, -9, 0), 2.5), blob(shift(hilt, 9, 0), 2.5)])
    }
  },
}

export const heal: Picture = {
  paint(shot) {
    const { t, front, behind, user } = shot
    const ink = INKS.Grass
    const radius = clearance(shot) * swell(t, 0, 0.35)
    const shaft = (share: number) =>
      corners(
        frame(feet(user), 1),
        -radius * share,
        0,
        -radius * share * 0.6,
        -400,
        radius * share * 0.6,
        -400,
        radius * share,
        0,
      )
    behind.thinly(0.25, () => behind.polygon(GOLD.base, shaft(1)))
    behind.thinly(0.5, () => behind.polygon(WHITE, shaft(0.65)))
    hoop(behind, ink, feet(user), radius + 4, radius * 0.3, 4)
    for (let index = 0; index < 7; index++) {
      const rise = (index * 0.381 + t * 0.8) % 1
      const at = shift(feet(user), (index / 3 - 1) * radius, -8 - rise * (user.radius * 2 + 16))
      const place = frame(
        { x: Math.round(at.x), y: Math.round(at.y) },
        Math.round(hump(rise) * 4 * swell(t, 0, 0.3)),
      )
      solid(
        front,
        ink,
        corners(
          place,
          -1,
          -3,
          1,
          -3,
          1,
          -1,
          3,
          -1,
          3,
          1,
          1,
          1,
          1,
          3,
          -1,
          3,
          -1,
          1,
          -3,
          1,
          -3,
          -1,
          -1,
          -1,
        ),
      )
      front.polygon(
        WHITE,
        corners(
          place,
          -0.4,
          -2.4,
          0.4,
          -2.4,
          0.4,
          -0.4,
          2.4,
          -0.4,
          2.4,
          0.4,
          0.4,
          0.4,
          0.4,
          2.4,
          -0.4,
          2.4,
          -0.4,
          0.4,
          -2.4,
          0.4,
          -2.4,
          -0.4,
          -0.4,
          -0.4,
        ),
      )
    }
  },
}

export const shield: Picture = {
  paint(shot) {
    const { t, front, behind, user, element } = shot
    const ink = element === 'Normal' ? INKS.Water : shot.ink
    const radius = (clearance(shot) + 6) * swell(t, 0, 0.35)
    // A flat honeycomb, squeezed towards the rim so that it seems to lie on a ball.
    const onBall = (x: number, y: number) => {
      const far = Math.hypot(x, y) || 1
      const scale = (Math.sin(Math.min(far * 0.36, Math.PI / 2)) * radius) / far
      return shift(user, x * scale, y * scale)
    }
    behind.thinly(0.5, () => behind.oval(ink.base, user, radius))
    for (let column = -2; column <= 2; column++) {
      for (let row = -2; row <= 2 - Math.abs(column % 2); row++) {
        const middle = { x: column * 1.5, y: (row + Math.abs(column % 2) / 2) * Math.sqrt(3) }
        const cell = series(7, (share) => around(middle, share, 1)).map(({ x, y }) => onBall(x, y))
        if (Math.abs(middle.x + middle.y + 6 - t * 7) < 0.9)
          front.thinly(0.5, () => front.polygon(WHITE, cell))
        line(front, ink.light, cell, 0.7)
      }
    }
    hoop(front, ink, user, radius + 2, radius + 2, 4)
  },
}

export const screen: Picture = {
  paint({ t, front, ink, along, forward }) {
    for (const pane of [1, 0, -1]) {
      const raised = swell(t, 0.12 - pane * 0.1, 0.42 - pane * 0.1)
      const foot = shift(along(0.2), forward * pane * -35, 48 + pane * -13)
      const place = (x: number, y: number) => shift(foot, forward * x, x * 0.37 - y * raised)
      const rim = corners(place, -16, 0, -16, 84, 16, 84, 16, 0, -16, 0)
      if (raised === 0) continue
      front.thinly(0.5, () => front.polygon(ink.base, rim))
      front.polygon(
        WHITE,
        corners(place, -16, 12 + t * 40, 16, 40 + t * 40, 16, 32 + t * 40, -16, 4 + t * 40),
      )
      line(front, ink.line, rim, 2.4)
      line(front, ink.light, rim, 1.2)
      twinkle(front, ink, place(-16, 84), 10 * hump(phase(t, 0.35, 0.95)))
    }
  },
}

export const surge: Picture = {
  shake: 1,
  paint(shot) {
    const { t, front, behind, user, element } = shot
    const ink = element === 'Normal' ? GOLD : shot.ink
    const [radius, grown] = [clearance(shot), swell(t, 0, 0.45)]
    const height = (user.radius * 2 + 44) * grown
    const blaze = (scale: number) =>
      series(19, (share, index) => {
        const across = share * 2 - 1
        const tongue = index % 2 ? 1 + Math.sin(t * 14 + index) * 0.08 : 0.7
        const x = across * radius * (index % 2 ? 1.25 : 1) * (index % 18 ? 1 : 0.7)
        return shift(feet(user), x * scale, 4 - hump(share) ** 0.8 * height * tongue * scale)
      })
    hoop(behind, ink, feet(user), (radius + 24) * grown, 20 * grown, 3)
    solid(behind, ink, blaze(1), ink.shade)
    behind.polygon(ink.base, blaze(0.9))
    behind.polygon(ink.light, blaze(0.72))
    for (let index = 0; index < 6; index++) {
      const rise = (index * 0.381 + t * 1.6) % 1
      const at = shift(feet(user), (index / 2.5 - 1) * radius, -rise * height * 0.8)
      streak(front, ink, [blob(at, 0.5), blob(shift(at, 0, -18), 2.5 * hump(rise))])
    }
  },
}

export const gather: Picture = {
  paint(shot) {
    const { t, front, ink, along } = shot
    const core = along(0.04, -10)
    for (let index = 0; index < 10; index++) {
      const far = 1 - ((index * 0.381 + t * 1.4) % 1) * 0.7
      const ray = (reach: number) => around(core, index / 10, reach * 74)
      streak(front, ink, [blob(ray(far + 0.28), 0.5), blob(ray(far), 3.5 * swell(t, 0, 0.2))])
    }
    hoop(front, ink, core, 84 - t * 70, 84 - t * 70, 2)
    glow(front, ink, [blob(core, 20 * swell(t, 0, 0.9))])
  },
}

export const armor: Picture = {
  paint(shot) {
    const { t, front, ink, forward, user } = shot
    const scale = swell(t, 0, 0.35)
    const middle = shift(user, forward * clearance(shot) * 0.75, -8 - 30 * (1 - scale))
    const face = (share: number) =>
      corners(
        frame(middle, scale * share),
        0,
        -42,
        14,
        -35,
        33,
        -33,
        33,
        4,
        22,
        28,
        0,
        44,
        -22,
        28,
        -33,
        4,
        -33,
        -33,
        -14,
        -35,
      )
    solid(front, INKS.Steel, face(1), INKS.Steel.light)
    front.polygon(INKS.Steel.shade, face(1).slice(0, 6))
    solid(front, ink, face(0.8))
    front.polygon(ink.shade, face(0.8).slice(0, 6))
    cloud(
      front,
      INKS.Steel,
      face(0.9)
        .filter((_, index) => [2, 3, 5, 7, 8].includes(index))
        .map((at) => blob(at, 1.6)),
    )
    mote(shot, middle, 2)
    twinkle(front, FOAM, shift(middle, -30, -33), 22 * hump(phase(t, 0.3, 0.95)))
  },
}

export const haste: Picture = {
  motion: sway,
  paint(shot) {
    const { t, front, behind, ink, user, forward } = shot
    const radius = clearance(shot)
    for (let lane = 0; lane < 8; lane++) {
      const run = (lane * 0.381 + t * 2) % 1
      const at = shift(user, forward * (0.5 - run) * 150, (lane / 3.5 - 1) * radius * 0.9)
      streak(lane % 2 ? front : behind, FOAM, [
        blob(at, 2.2 * hump(run)),
        blob(shift(at, -forward * (50 + jitter(lane) * 14), 0), 0.5),
      ])
    }
    for (let chevron = 0; chevron < 3; chevron++) {
      const middle = shift(user, forward * (radius * 0.5 + chevron * 26 + t * 20), -6)
      const place = frame(middle, swell(t, chevron * 0.1, 0.3 + chevron * 0.1), 0, forward)
      solid(front, ink, corners(place, -14, -30, 2, -30, 22, 0, 2, 30, -14, 30, 6, 0))
      front.polygon(ink.light, corners(place, -14, -30, 2, -30, 22, 0, 6, 0))
    }
  },
}

export const cheer: Picture = {
  motion: hop,
  paint({ t, front, user }) {
    const spread = swell(t, 0.1, 0.7)
    const colors = [INKS.Psychic, INKS.Electric, INKS.Water, INKS.Grass, INKS.Fire]
    const top = shift(user, 0, -user.radius * 0.4)
    for (let index = 0; index < 9 && spread > 0; index++) {
      const place = frame(top, spread, 0.52 + index * 0.058)
      const ink = colors[index % colors.length]
      if (index % 2)
        limb(
          front,
          ink,
          series(14, (share) =>
            blob(place(30 + share * 56, Math.sin(share * 11 - t * 9) * 5), 2.2),
          ),
        )
      else {
        const middle = shift(place(74, 0), 0, t * t * 14)
        solid(
          front,
          ink,
          series(10, (_, point) =>
            around(middle, point / 10 + t * 0.4, (point % 2 ? 5.5 : 13) * spread),
          ),
        )
        front.oval(ink.light, middle, 3.5 * spread)
      }
    }
  },
}
