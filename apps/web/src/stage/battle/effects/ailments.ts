// The onset of each ailment.
import { wash } from './coats.ts'
import { around, blob, feet, hump, jitter, phase, series, shift, swell } from './geometry.ts'
import { GOLD, INKS, RED, WHITE } from './ink.ts'
import type { Picture } from './picture.ts'
import { cloud, crystal, hoop, streak } from './shapes.ts'
import { stamp } from './stamp.ts'

export const burn: Picture = {
  coat: wash(RED.base, 0.6),
  paint({ t, front, target }) {
    for (const lane of [-1, 1, -0.5, 0.5, 0]) {
      const height = (26 + Math.abs(lane) * 18) * swell(t, 0, 0.5)
      const tongue = (share: number) =>
        shift(
          feet(target),
          lane * 32 + Math.sin(share * 5 - t * 12 + lane * 3) * 5 * share,
          -share * height,
        )
      streak(
        front,
        INKS.Fire,
        series(7, (share) => blob(tongue(share), (1 - share) * height * 0.22 + 0.6)),
      )
    }
  },
}

export const poison: Picture = {
  coat: wash(INKS.Poison.base, 0.7),
  paint({ t, front, target }) {
    for (let index = 0; index < 7; index++) {
      const rise = phase(t, (index % 4) * 0.1, 0.7 + (index % 4) * 0.1)
      const at = shift(target, (index - 3) * 12, 24 - rise * 54 + jitter(index) * 12)
      cloud(front, INKS.Poison, [blob(at, rise * (9 + jitter(index, 1) * 3))])
    }
    if (t > 0.3) stamp(front, INKS.Poison, 'skull', shift(target, 0, -target.radius - t * 10), 2)
  },
}

export const paralysis: Picture = {
  coat: wash(INKS.Electric.base, 0.6),
  paint({ t, front, target }) {
    for (const side of [-1, 1]) {
      for (const gap of [0, 14]) {
        const kink = (share: number, index: number) =>
          shift(
            target,
            side * (target.radius * 0.7 + gap + hump(share) * 10 + (index % 2) * 9),
            (share - 0.5) * (72 - gap * 2) * swell(t, 0, 0.4),
          )
        streak(
          front,
          INKS.Electric,
          series(7, (share, index) => blob(kink(share, index), 1 + hump(share) * 2)),
        )
      }
    }
  },
}

export const sleep: Picture = {
  paint({ t, front, target }) {
    for (const step of [0, 1, 2]) {
      const at = shift(target, 6 + step * 19, -target.radius * 0.4 - step * 15 - t * 8)
      if (t > step * 0.18) stamp(front, INKS.Flying, 'snore', at, step + 1)
    }
  },
}

export const freeze: Picture = {
  coat: wash(WHITE, 0.6),
  paint({ t, front, target }) {
    for (const lane of [-1, 1, -0.5, 0.5, 0]) {
      const foot = shift(feet(target), lane * 32, 6)
      const height = (38 + Math.abs(lane) * 22) * swell(t, 0, 0.5)
      crystal(front, INKS.Ice, foot, shift(foot, lane * height * 0.3, -height), 8)
    }
  },
}

export const confusion: Picture = {
  paint({ t, front, target }) {
    const crown = shift(target, 0, -target.radius)
    hoop(front, GOLD, crown, 32, 9, 2)
    for (let index = 0; index < 3; index++)
      stamp(
        front,
        index % 2 ? INKS.Psychic : INKS.Electric,
        'query',
        around(shift(crown, 0, -8), index / 3 + t, 32, 9),
        2,
      )
  },
}
