// What keeps the user from harm, or mends it.
import {
  around,
  blob,
  clearance,
  corners,
  feet,
  frame,
  hump,
  phase,
  series,
  shift,
  swell,
} from '../geometry.ts'
import { FOAM, GOLD, INKS, WHITE } from '../ink.ts'
import type { Picture } from '../picture.ts'
import { cloud, hoop, line, solid, twinkle } from '../shapes.ts'
import { mote } from '../stamp.ts'

export const heal: Picture = {
  paint(shot) {
    const { t, front, behind, user } = shot
    const ink = INKS.Grass
    const radius = clearance(shot.user) * swell(t, 0, 0.35)
    const shaft = (share: number) =>
      corners(frame(feet(user), 1), [
        -radius * share,
        0,
        -radius * share * 0.6,
        -400,
        radius * share * 0.6,
        -400,
        radius * share,
        0,
      ])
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
          [-1, -3, 1, -3, 1, -1, 3, -1, 3, 1, 1, 1, 1, 3, -1, 3, -1, 1, -3, 1, -3, -1, -1, -1],
        ),
      )
      front.polygon(
        WHITE,
        corners(
          place,
          [
            -0.4, -2.4, 0.4, -2.4, 0.4, -0.4, 2.4, -0.4, 2.4, 0.4, 0.4, 0.4, 0.4, 2.4, -0.4, 2.4,
            -0.4, 0.4, -2.4, 0.4, -2.4, -0.4, -0.4, -0.4,
          ],
        ),
      )
    }
  },
}

export const shield: Picture = {
  paint(shot) {
    const { t, front, behind, user, element } = shot
    const ink = element === 'Normal' ? INKS.Water : shot.ink
    const radius = (clearance(shot.user) + 6) * swell(t, 0, 0.35)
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
      const rim = corners(place, [-16, 0, -16, 84, 16, 84, 16, 0, -16, 0])
      if (raised === 0) continue
      front.thinly(0.5, () => front.polygon(ink.base, rim))
      front.polygon(
        WHITE,
        corners(place, [-16, 12 + t * 40, 16, 40 + t * 40, 16, 32 + t * 40, -16, 4 + t * 40]),
      )
      line(front, ink.line, rim, 2.4)
      line(front, ink.light, rim, 1.2)
      twinkle(front, ink, place(-16, 84), 10 * hump(phase(t, 0.35, 0.95)))
    }
  },
}

export const armor: Picture = {
  paint(shot) {
    const { t, front, ink, forward, user } = shot
    const scale = swell(t, 0, 0.35)
    const middle = shift(user, forward * clearance(shot.user) * 0.75, -8 - 30 * (1 - scale))
    const face = (share: number) =>
      corners(
        frame(middle, scale * share),
        [0, -42, 14, -35, 33, -33, 33, 4, 22, 28, 0, 44, -22, 28, -33, 4, -33, -33, -14, -35],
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
