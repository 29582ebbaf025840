// What the user does to itself.
import {
  around,
  blob,
  clearance,
  corners,
  feet,
  frame,
  hump,
  jitter,
  series,
  shift,
  swell,
} from '../geometry.ts'
import { FOAM, GOLD, INKS } from '../ink.ts'
import { hop, sway } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { crystal, glow, hoop, limb, solid, streak } from '../shapes.ts'
import { mote } from '../stamp.ts'

export const dance: Picture = {
  motion: sway,
  paint(shot) {
    const { t, front, behind, ink, user } = shot
    const radius = clearance(shot.user) * swell(t, 0, 0.3)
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
    const radius = clearance(shot.user) * swell(t, 0, 0.3)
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

export const surge: Picture = {
  shake: 1,
  paint(shot) {
    const { t, front, behind, user, element } = shot
    const ink = element === 'Normal' ? GOLD : shot.ink
    const [radius, grown] = [clearance(shot.user), swell(t, 0, 0.45)]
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

export const haste: Picture = {
  motion: sway,
  paint(shot) {
    const { t, front, behind, ink, user, forward } = shot
    const radius = clearance(shot.user)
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
      solid(front, ink, corners(place, [-14, -30, 2, -30, 22, 0, 2, 30, -14, 30, 6, 0]))
      front.polygon(ink.light, corners(place, [-14, -30, 2, -30, 22, 0, 6, 0]))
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
