// Forces of nature, which fill much of the field.
import {
  around,
  between,
  blob,
  corners,
  curve,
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
import { FOAM, INKS, SMOKE, WHITE } from '../ink.ts'
import { brace, hop } from '../motions.ts'
import type { Picture } from '../picture.ts'
import {
  billow,
  boulder,
  burst,
  cloud,
  crystal,
  glow,
  hoop,
  line,
  solid,
  streak,
} from '../shapes.ts'
import { debris, mote } from '../stamp.ts'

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
      behind.polygon(SMOKE.line, corners(place, 0, -5, 22, 2, 34, -6, 66, 2, 35, -1, 23, 8, 0, 5))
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
        corners(
          place,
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
        ),
      )
      raster.polygon(
        ink.light,
        corners(place, -20, 0, lean - 16, peak * 0.55, lean - 7, peak, lean - 6, peak * 0.5),
      )
      raster.polygon(
        ink.shade,
        corners(place, lean + 3, peak * 0.8, lean + 13, peak * 0.86, 19, 0, 2, 4, 6, peak * 0.35),
      )
      line(raster, ink.line, corners(place, 2, 3, 6, peak * 0.35, lean + 1, peak * 0.55))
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
      corners(cone, -62, 0, -36, -20, -17, -52, 17, -52, 36, -22, 62, 0, 24, 9, -26, 9),
      INKS.Rock.shade,
    )
    behind.polygon(
      INKS.Rock.base,
      corners(cone, -62, 0, -36, -20, -17, -52, -4, -52, -16, -18, -26, 9),
    )
    behind.polygon(INKS.Rock.line, corners(cone, 62, 0, 36, -22, 17, -52, 20, -18, 34, 6))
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

export const meteors: Picture = {
  motion: hop,
  shake: 5,
  paint({ t, front, ink, size, target, forward, element }) {
    for (let index = 0; index < 8; index++) {
      const fall = (t - index * 0.062) / 0.42
      const landing = shift(
        feet(target),
        (((index * 0.618 + 0.5) % 1) - 0.5) * 150,
        jitter(index) * 10 - 10,
      )
      const path = (share: number) =>
        shift(landing, -forward * (1 - share) * 70, -(1 - share) * 160)
      const radius = (12 + jitter(index, 1) * 3) * size
      if (fall <= 0 || fall > 1.4) continue
      if (fall >= 1) {
        burst(front, ink, landing, radius * 2, 7)
        continue
      }
      streak(front, ink, [blob(path(fall - 0.38), 0.5), blob(path(fall), radius * 0.9)])
      if (element === 'Ice') crystal(front, ink, path(fall - 0.08), path(fall + 0.2), radius * 0.8)
      else boulder(front, ink, path(fall + 0.02), radius * 1.1, index)
    }
  },
}

export const bolt: Picture = {
  motion: hop,
  shake: 4,
  paint(shot) {
    const { t, front, behind, ink, size, target, box } = shot
    const gather = swell(t, 0, 0.3)
    const sky = { x: target.x, y: Math.max(box.y + 8, target.ground - 130) }
    const struck = swell(t, 0.38, 0.7)
    const drop = (target.ground - sky.y) * phase(t, 0.3, 0.4)
    const place = (x: number, share: number) => shift(sky, x * size, share * drop)
    hoop(behind, ink, feet(target), 66 * struck, 17 * struck, 5)
    if (drop > 0) {
      for (const side of [-1, 1])
        streak(
          front,
          ink,
          corners(place, side * 34, 0, side * 56, 0.3, side * 40, 0.38, side * 62, 0.7).map(
            (at, index) => blob(at, 3.5 - index),
          ),
        )
      solid(
        front,
        ink,
        corners(
          place,
          -6,
          0,
          26,
          0,
          8,
          0.3,
          28,
          0.27,
          4,
          0.62,
          20,
          0.59,
          -8,
          1.02,
          -2,
          0.72,
          -20,
          0.76,
          -6,
          0.42,
          -26,
          0.46,
        ),
      )
      front.polygon(
        WHITE,
        corners(
          place,
          2,
          0,
          17,
          0,
          -2,
          0.36,
          17,
          0.33,
          -4,
          0.67,
          9,
          0.65,
          -3,
          0.88,
          3,
          0.68,
          -12,
          0.71,
          3,
          0.37,
          -16,
          0.41,
        ),
      )
    }
    cloud(
      front,
      SMOKE,
      series(9, (share, index) =>
        blob(
          shift(sky, (share - 0.5) * 124 * gather, jitter(index) * 5 - 4),
          (9 + hump(share) * 9) * gather,
        ),
      ),
    )
    debris(shot, feet(target), struck, 4)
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

export const explosion: Picture = {
  shake: 8,
  paint(shot) {
    const { t, front, behind, size, element, user, target } = shot
    const ink = element === 'Normal' ? INKS.Fire : shot.ink
    const centre = between(user, target, 0.7)
    const radius = 60 * size * swell(t, 0.15, 0.62)
    const lobes = (count: number, reach: number, share: number) =>
      series(count, (_, index) => {
        const far = radius * reach * (1 + jitter(index, 2) * 0.25)
        return blob(
          around(centre, index / count + 0.04, far, far * 0.85),
          radius * share * (1 + jitter(index, count) * 0.3),
        )
      })
    hoop(behind, FOAM, shift(centre, 0, radius * 0.5), radius * 1.9, radius * 0.5, 4)
    burst(front, ink, centre, radius * 1.75, 13)
    cloud(front, SMOKE, lobes(9, 0.85, 0.3))
    billow(front, ink, (scale) => [...lobes(13, 0.62 * scale, 0.3), blob(centre, radius * 0.7)])
    burst(front, { ...ink, line: ink.light, base: ink.light }, centre, radius * 0.72, 7)
    cloud(front, SMOKE, lobes(7, 0.45, 0.4 * phase(t, 0.68, 0.9)))
    if (t < 0.25) glow(front, ink, [blob(centre, 14 * hump(t * 4))])
  },
}
