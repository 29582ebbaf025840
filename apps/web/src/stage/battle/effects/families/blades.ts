// Blows that cut, pierce or tear.
import {
  around,
  between,
  blob,
  corners,
  curve,
  frame,
  hump,
  phase,
  series,
  shift,
  swell,
} from '../geometry.ts'
import { FOAM, GOLD, IVORY, WHITE } from '../ink.ts'
import { lunge } from '../motions.ts'
import type { Picture } from '../picture.ts'
import { burst, cloud, limb, line, solid, streak } from '../shapes.ts'
import { debris } from '../stamp.ts'

export const drill: Picture = {
  motion: lunge,
  shake: 3,
  paint(shot) {
    const { t, front, along, ink, size, target, forward, user } = shot
    const tip = along(0.35 + 0.68 * phase(t, 0.1, 0.55) ** 2)
    const slope = Math.atan2(target.y - user.y, Math.abs(target.x - user.x)) / Math.PI / 2
    const place = frame(tip, size * swell(t, 0, 0.2), slope, forward)
    burst(front, GOLD, target, 36 * size * swell(t, 0.48, 0.6), 12)
    for (const side of [-1, 1])
      streak(
        front,
        FOAM,
        series(8, (share) =>
          blob(place(-8 - share * 90, side * (10 + share ** 0.7 * 32)), hump(share) * 3),
        ),
      )
    solid(front, ink, corners(place, [0, 0, -88, -25, -94, 0, -88, 25]))
    front.polygon(ink.shade, corners(place, [0, 0, -92, 10, -88, 25]))
    front.polygon(ink.light, corners(place, [0, 0, -88, -25, -92, -10]))
    for (let groove = 0; groove < 5; groove++) {
      const back = 4 + ((groove + t * 5) % 5) * 15
      const ends = [place(-back, -back * 0.28), place(-back - 9, (back + 9) * 0.28)]
      line(front, ink.line, ends, 1.2)
    }
  },
}

export const slash: Picture = {
  motion: lunge,
  shake: 2,
  paint({ t, front, at, ink, size }) {
    for (const side of [1, -1]) {
      const reach = swell(t, side > 0 ? 0.15 : 0.36, side > 0 ? 0.4 : 0.6)
      const edge = (share: number) =>
        curve(at(-62 * side, -54), at(20 * side, -22), at(58 * side, 54), share)
      streak(
        front,
        ink,
        series(20, (share) => blob(edge(share * reach), hump(share) ** 1.5 * 10 * size * reach)),
      )
    }
  },
}

export const claw: Picture = {
  motion: lunge,
  shake: 2,
  paint(shot) {
    const { t, front, at, ink, size } = shot
    const reach = swell(t, 0.25, 0.6)
    for (const lane of [-1, 0, 1]) {
      const [x, y, length] = [lane * 21, lane * 9, lane ? 40 : 52]
      const gash = (share: number) =>
        curve(
          at(x + length * 0.7, y - length),
          at(x - 14, y - 14),
          at(x - length * 0.5, y + length),
          share,
        )
      streak(
        front,
        ink,
        series(14, (share) => blob(gash(share * reach), hump(share ** 1.6) * 7 * size * reach)),
      )
    }
    debris(shot, shot.target, swell(t, 0.5, 1), 4)
  },
}

export const bite: Picture = {
  motion: lunge,
  shake: 3,
  paint(shot) {
    const { t, front, at, ink, size } = shot
    const gap = 12 + 30 * swell(t, 0, 0.3) - 36 * phase(t, 0.5, 0.72) ** 2
    for (const jaw of [1, -1]) {
      const gum = (x: number, inward = 0) => at(x, jaw * (gap + 14 - x * x * 0.009 - inward))
      for (const x of jaw < 0 ? [-12, 12, -24, 24, 0, -37, 37] : [-6, 6, -18, 18, -31, 31]) {
        const length = Math.abs(x) > 30 ? 30 : 19
        solid(front, IVORY, [gum(x - 7), gum(x + 7), gum(x * 0.94, length)])
        front.polygon(IVORY.shade, [gum(x + 3), gum(x + 7), gum(x * 0.94, length)])
      }
      limb(
        front,
        ink,
        series(13, (share) => blob(gum(share * 100 - 50), (4 + hump(share) * 4) * size)),
      )
    }
    debris(shot, shot.target, swell(t, 0.68, 1))
  },
}

export const wheel: Picture = {
  motion: lunge,
  shake: 3,
  paint(shot) {
    const { t, front, along, ink, size, forward, target } = shot
    const radius = 36 * size * swell(t, 0, 0.25)
    const hub = along(0.1 + 0.8 * phase(t, 0.2, 0.66))
    const spin = t * 2 * forward
    for (const aside of [-0.7, 0, 0.7]) {
      const tail = shift(hub, 0, aside * radius)
      streak(front, FOAM, [blob(between(tail, along(0, aside * radius), 0.65), 0.5), blob(tail, 4)])
    }
    burst(front, GOLD, target, 44 * size * swell(t, 0.55, 0.7))
    const teeth = series(24, (_, index) =>
      around(hub, spin + (index - (index % 2) * 0.8) / 24, radius * (index % 2 ? 0.82 : 1.15)),
    )
    solid(front, ink, teeth, ink.shade)
    front.oval(ink.base, hub, radius * 0.78)
    for (let arm = 0; arm < 3; arm++) {
      const spoke = series(7, (share) =>
        around(hub, spin + arm / 3 + share * 0.3, radius * (0.15 + share * 0.55)),
      )
      line(front, ink.light, spoke, 3)
      line(front, WHITE, spoke.slice(2), 1)
    }
    cloud(front, ink, [blob(hub, radius * 0.2)])
  },
}
