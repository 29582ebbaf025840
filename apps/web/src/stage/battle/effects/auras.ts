// What happens to one figure: a change of stats, a hit, a ball's opening.
import * as ailments from './ailments.ts'
import { recolor, teraInk, wash } from './coats.ts'
import { shield } from './families/guards.ts'
import { gather } from './families/stances.ts'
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
} from './geometry.ts'
import { blend, FOAM, GOLD, INKS, type Ink, IVORY, RED, WHITE } from './ink.ts'
import type { Picture } from './picture.ts'
import { burst, cloud, crystal, hoop, line, solid, streak, twinkle } from './shapes.ts'
import { stamp } from './stamp.ts'

/** Stripes run over the figure, and arrows beside it. `down` is 1 or -1. */
function stages(ink: Ink, down: number): Picture {
  return {
    coat: (raster, body, t) =>
      recolor(raster, (own, x, y) => {
        const stripe = (y * down + Math.abs(x - body.x - body.width / 2) * 0.7 - t * 30 + 600) % 18
        return blend(own, stripe < 7 ? ink.light : ink.base, hump(t) * 0.6)
      }),
    paint({ t, front, target }) {
      for (const lane of [-1, 1, -0.45, 0.45]) {
        const run = phase(t, Math.abs(lane) < 1 ? 0.2 : 0, Math.abs(lane) < 1 ? 1 : 0.8)
        const at = shift(target, lane * (target.radius + 12), down * (run - 0.5) * 64)
        const place = (x: number, y: number) => shift(at, x, y * down)
        if (run === 0) continue
        solid(front, ink, corners(place, [0, 15, 12, 1, 5, 1, 5, -14, -5, -14, -5, 1, -12, 1]))
        front.polygon(ink.light, corners(place, [0, 15, 0, -14, -5, -14, -5, 1, -12, 1]))
      }
    },
  }
}

const heal: Picture = {
  coat: wash(INKS.Grass.light, 0.6),
  paint({ t, front, target }) {
    for (let index = 0; index < 7; index++) {
      const life = phase(t, ((index * 3) % 7) * 0.05, 0.7 + ((index * 3) % 7) * 0.05)
      const at = shift(target, (index / 3 - 1) * target.radius, jitter(index) * 26 + 16 - life * 36)
      twinkle(front, INKS.Grass, at, hump(life) * 15)
    }
  },
}

const hit: Picture = {
  coat: wash(WHITE, 0.85),
  paint({ t, front, target, size }) {
    const ink = size > 1 ? RED : size < 1 ? INKS.Steel : GOLD
    const spread = swell(t, 0, 0.8)
    for (let ray = 0; ray < 8; ray++) {
      const place = frame(target, size, ray / 8 + 0.06)
      solid(
        front,
        ink,
        corners(place, [
          16 + spread * 20,
          0,
          26 + spread * 22,
          -4,
          32 + spread * 28,
          0,
          26 + spread * 22,
          4,
        ]),
        ink.light,
      )
    }
    burst(front, ink, target, 24 * size * hump(0.25 + t * 0.6), 7)
  },
}

const miss: Picture = {
  paint({ t, front, target }) {
    for (const lane of [-1, 0, 1])
      streak(
        front,
        FOAM,
        series(6, (share) =>
          blob(
            shift(target, (share - 0.5) * 60 * swell(t, 0, 0.5), lane * 13 + 8),
            hump(share) * 2,
          ),
        ),
      )
    stamp(front, IVORY, 'miss', shift(target, 0, -target.radius * 0.6 - swell(t, 0, 0.5) * 12), 2)
  },
}

const smoke: Picture = {
  paint({ t, front, target }) {
    const reach = 12 + swell(t, 0, 1) * 32
    cloud(
      front,
      FOAM,
      series(10, (_, index) =>
        blob(around(target, index / 10, reach), (index % 2 ? 9 : 13) * (1 - t * 0.7)),
      ),
    )
    for (let index = 0; index < 4; index++)
      twinkle(front, GOLD, around(target, index / 4 + 0.12, reach * 1.4), 9 * hump(t))
  },
}

const faint: Picture = {
  coat: (raster, _body, t) =>
    recolor(raster, (own) => blend(own, INKS.Dark.shade, Math.min(0.7, t * 2))),
  paint({ t, front, target }) {
    const spread = swell(t, 0.3, 1)
    cloud(
      front,
      FOAM,
      series(8, (share, index) =>
        blob(
          shift(feet(target), (share - 0.5) * (50 + spread * 40), jitter(index) * 2),
          (5 + hump(share) * 5) * spread,
        ),
      ),
    )
  },
}

const recall: Picture = {
  coat: (raster, _body, t) => recolor(raster, (own) => blend(own, RED.light, Math.min(1, t * 3))),
  paint({ t, front, target }) {
    hoop(front, RED, target, 44 * (1 - t), 44 * (1 - t), 3)
  },
}

const click: Picture = {
  paint({ t, front, target }) {
    for (const lane of [-1, 0, 1])
      twinkle(
        front,
        GOLD,
        shift(feet(target), lane * 26 * t, -12 - hump(t * 0.7) * (lane ? 24 : 34)),
        8,
      )
  },
}

/** Crystals close over the figure, and burst. */
export function terastallization(teraType: string): Picture {
  return {
    shake: 3,
    coat: wash(WHITE, 0.9),
    paint({ t, front, behind, target }) {
      const [grown, burstOut] = [swell(t, 0, 0.35), swell(t, 0.48, 1)]
      const radius = Math.min(64, target.radius + 14)
      for (let ray = 0; ray < 14 && burstOut > 0; ray++) {
        const reach = radius * (0.3 + burstOut * (ray % 2 ? 0.9 : 1.3))
        crystal(
          front,
          teraInk(teraType, ray),
          around(target, ray / 14, reach),
          around(target, ray / 14, reach + 36),
          7,
        )
        line(behind, WHITE, [target, around(target, (ray + 0.5) / 14, radius * 3 * burstOut)], 1.2)
      }
      twinkle(behind, teraInk(teraType, 0), target, radius * 2.2 * hump(phase(t, 0.3, 1)))
      for (const lane of burstOut > 0 ? [] : [-1, 1, -0.5, 0.5, 0]) {
        const foot = shift(feet(target), lane * radius * 0.7, 6)
        crystal(
          front,
          teraInk(teraType, lane * 2 + 2),
          foot,
          shift(foot, lane * 16, -radius * (2.2 - Math.abs(lane)) * grown),
          radius * 0.3,
        )
      }
    },
  }
}

export const AURAS = {
  rise: stages(INKS.Fire, -1),
  fall: stages(INKS.Water, 1),
  ...ailments,
  protect: shield,
  heal,
  gather,
  hit,
  miss,
  smoke,
  faint,
  recall,
  click,
} satisfies Record<string, Picture>
