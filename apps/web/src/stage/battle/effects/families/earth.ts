// What breaks out of the ground.
import {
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
import { INKS, SMOKE } from '../ink.ts'
import { hop } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { billow, boulder, burst, cloud, crystal, hoop, line, solid, streak } from '../shapes.ts'
import { debris } from '../stamp.ts'

export const quake: Picture = {
  motion: hop,
  shake: 7,
  paint({ t, front, behind, ink, size, user, target }) {
    const reach = phase(t, 0.2, 0.5)
    const fault = (share: number, aside = 0) =>
      shift(between(feet(user), feet(target), share * 1.3), 0, 8 + aside)
    const lip = (side: number) =>
      series(13, (share, index) =>
        fault(share * reach, (index % 2 ? 8 : -8) + side * hump(share) * 17 * size * reach),
      )
    for (let branch = 1; branch < 8 * reach; branch++) {
      const place = frame(fault(branch / 9), size, branch % 2 ? 0.08 : 0.55)
      behind.polygon(SMOKE.line, corners(place, [0, -5, 22, 2, 34, -6, 66, 2, 35, -1, 23, 8, 0, 5]))
    }
    if (reach > 0)
      solid(behind, { ...ink, line: ink.light }, [...lip(-1), ...lip(1).reverse()], SMOKE.line)
    for (let slab = 0; slab < 7; slab++) {
      const heave = swell(t, 0.25 + slab * 0.035, 0.42 + slab * 0.035) * size
      const isNear = slab % 2 === 0
      const foot = fault(0.22 + slab * 0.11, isNear ? 30 : -16)
      const [raster, place] = [isNear ? front : behind, frame(foot, heave, jitter(slab) * 0.05)]
      if (heave === 0) continue
      const [peak, lean] = [-30 - jitter(slab, 1) * 12, isNear ? 9 : -9]
      solid(
        raster,
        ink,
        corners(place, [
          -20,
          0,
          lean - 16,
          peak * 0.55,
          lean - 7,
          peak,
          lean + 3,
          peak * 0.8,
          lean + 13,
          peak * 0.86,
          19,
          0,
          2,
          4,
        ]),
      )
      raster.polygon(
        ink.light,
        corners(place, [-20, 0, lean - 16, peak * 0.55, lean - 7, peak, lean - 6, peak * 0.5]),
      )
      raster.polygon(
        ink.shade,
        corners(place, [lean + 3, peak * 0.8, lean + 13, peak * 0.86, 19, 0, 2, 4, 6, peak * 0.35]),
      )
      line(raster, ink.line, corners(place, [2, 3, 6, peak * 0.35, lean + 1, peak * 0.55]))
      boulder(
        front,
        ink,
        shift(foot, jitter(slab, 2) * 16, -34 - hump(phase(t, 0.3, 1)) * (26 + jitter(slab) * 14)),
        6 * heave,
        slab,
      )
    }
  },
}

export const eruption: Picture = {
  shake: 6,
  paint({ t, front, behind, ink, size, user, target, forward }) {
    const rise = swell(t, 0, 0.3)
    // Near the far side, whoever uses it: the plates leave the sky clear only there.
    const vent = shift(between(feet(user), feet(target), 0.5 + forward * 0.22), 0, -8)
    const cone = frame(vent, rise * Math.min(size, 1.15))
    const blast = swell(t, 0.2, 0.45)
    const top = cone(0, -52 - 62 * blast)
    cloud(
      behind,
      SMOKE,
      series(9, (share, index) =>
        blob(
          shift(top, (share - 0.5) * 110 * blast, -6 - hump(share) * 10 + jitter(index) * 7),
          (12 + hump(share) * 9) * blast,
        ),
      ),
    )
    billow(behind, ink, (scale) =>
      series(30, (_, index) => {
        const rise = (index / 30 + t * 1.8) % 1
        return blob(
          cone(Math.sin(index * 2.4) * (4 + rise * rise * 34) * scale, -48 - rise * 62 * blast),
          (9 + rise * 4) * blast,
        )
      }),
    )
    solid(
      behind,
      INKS.Rock,
      corners(cone, [-62, 0, -36, -20, -17, -52, 17, -52, 36, -22, 62, 0, 24, 9, -26, 9]),
      INKS.Rock.shade,
    )
    behind.polygon(
      INKS.Rock.base,
      corners(cone, [-62, 0, -36, -20, -17, -52, -4, -52, -16, -18, -26, 9]),
    )
    behind.polygon(INKS.Rock.line, corners(cone, [62, 0, 36, -22, 17, -52, 20, -18, 34, 6]))
    for (const run of [-1, 0.1, 1])
      streak(
        behind,
        ink,
        series(6, (share, index) =>
          blob(
            cone(
              run * (11 + share * 17) + (index % 2) * 3,
              -51 + share * (44 - Math.abs(run) * 12) * blast,
            ),
            (4.5 - share * 2) * blast,
          ),
        ),
      )
    for (let bomb = 0; bomb < 5; bomb++) {
      const flight = phase(t, 0.25 + bomb * 0.06, 0.58 + bomb * 0.06)
      const landing = shift(target, 20 * forward + jitter(bomb, 3) * 36, 14)
      const path = (share: number) =>
        between(top, landing, Math.max(0, share), 34 + jitter(bomb) * 20)
      if (flight === 1) burst(front, ink, landing, 22 * size, 7)
      else if (flight > 0)
        streak(
          front,
          ink,
          series(6, (share) => blob(path(flight - 0.25 + share * 0.25), 1 + share * 8)),
        )
    }
  },
}

export const geyser: Picture = {
  motion: hop,
  shake: 4,
  paint(shot) {
    const { t, front, behind, ink, size, target } = shot
    const open = swell(t, 0, 0.25) * size
    behind.oval(ink.line, feet(target), 62 * open, 15 * open)
    hoop(behind, ink, feet(target), 62 * open, 15 * open, 4)
    const height = swell(t, 0.22, 0.58) * 108 * size
    billow(front, ink, (scale) =>
      series(46, (_, index) => {
        const rise = (index / 46 + t * 1.6) % 1
        const flare = 9 + rise ** 3 * 34 + (1 - rise) ** 8 * 30
        const at = shift(feet(target), Math.sin(index * 2.4) * flare * scale * size, -rise * height)
        return blob(at, Math.min(height / 4, (12 + jitter(index) * 3) * size))
      }),
    )
    for (const side of height > 0 ? [-1, 1] : []) {
      const spray = (share: number) =>
        between(
          shift(feet(target), side * 26, 0),
          shift(feet(target), side * 84 * size, -height * 0.2),
          share,
          height * 0.36,
        )
      streak(
        front,
        ink,
        series(9, (share) => blob(spray(share), 0.5 + hump(share ** 2) * 5)),
      )
    }
    debris(shot, shift(target, 0, -30), swell(t, 0.4, 1) * 1.3)
  },
}

export const spikes: Picture = {
  motion: hop,
  shake: 4,
  paint({ t, front, behind, ink, size, user, target, forward }) {
    for (let step = 0; step < 5; step++) {
      const foot = between(feet(user), feet(target), 0.3 + step * 0.11)
      const height = (14 + step * 7) * swell(t, 0.05 + step * 0.05, 0.25 + step * 0.05)
      crystal(behind, ink, foot, shift(foot, forward * height * 0.35, -height), 4 + step)
    }
    for (const lane of [0.3, -0.4, 1, -1, 0.65, -0.7, 0]) {
      const isBehind = Math.abs(lane) > 0 && Math.abs(lane) < 0.5
      const foot = shift(feet(target), lane * 36 * size, isBehind ? -4 : 10)
      const height =
        (isBehind ? 100 : lane ? 104 - Math.abs(lane) * 62 : 38) * size * swell(t, 0.36, 0.56)
      crystal(
        isBehind ? behind : front,
        ink,
        foot,
        shift(foot, lane * height * 0.62, -height),
        (isBehind ? 14 : 9) * size,
      )
    }
    for (let index = 0; index < 7; index++)
      boulder(
        front,
        ink,
        shift(feet(target), (index - 3) * 15 * size, 11 + jitter(index) * 3),
        7 * swell(t, 0.36, 0.5),
        index,
      )
  },
}
