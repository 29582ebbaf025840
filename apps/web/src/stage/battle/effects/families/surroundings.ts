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
} from '../geometry.ts'
import { FOAM, GOLD, SMOKE } from '../ink.ts'
import { brace, hop } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { cloud, crystal, glow, hoop, line, solid, streak } from '../shapes.ts'
import { mote } from '../stamp.ts'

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
          behind.polygon(GOLD.base, corners(place, [0, 0, 1000, -85, 1000, 85])),
        )
        solid(front, ink, corners(place, [30, -8, 52, 0, 30, 8]), ink.light)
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
