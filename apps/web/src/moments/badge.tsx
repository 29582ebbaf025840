import type { Cell } from '@tallgrass/areas'
import { PALETTE } from '@tallgrass/art'
import type { Journal } from '@tallgrass/overworld'
import { audio } from '../media.ts'
import { ELEMENT_RAMPS } from '../stage/figures/element-ramps.ts'
import { ink } from '../stage/pixels.ts'
import type { Surface } from '../stage/surface.ts'
import { type Act, arriving, between, type Frame } from './act.ts'
import { Caption, Name } from './cast.tsx'
import { emblemOf } from './emblem.ts'
import { box, burst, GOLD, INK, oval, rays, twinkle, WHITE } from './light.ts'

export type Badge = Journal['badges'][number]
type Emblem = ReturnType<typeof emblemOf>

const SLOT = 29
const LARGE = 3
const [DROPS, LANDS] = [2500, 3000]

/** `shine` is how far a band of light has crossed it, from 0 to 1. */
function paintEmblem(surface: Surface, emblem: Emblem, at: Cell, zoom: number, shine = 0): void {
  const { width, height } = emblem
  const [left, top] = [at.x - (width * zoom) / 2, at.y - (height * zoom) / 2].map(Math.round)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = PALETTE[emblem.at(x, y)]
      const behind = Math.round(shine * (width + height + 8)) - x - y
      const isLit = color !== INK && [1, 2, 3, 6].includes(behind)
      if (color) box(surface, isLit ? WHITE : color, left + x * zoom, top + y * zoom, zoom, zoom)
    }
  }
}

/** Paints the empty case, and returns the middle of each of its hollows. */
function paintCase(surface: Surface, { t, width, x, y }: Frame, count: number): Cell[] {
  const rows = Math.ceil(count / Math.floor((width - 24) / SLOT))
  const columns = Math.ceil(count / rows)
  const [wide, tall] = [columns * SLOT + 4, rows * SLOT + 2]
  const left = x - (wide >> 1)
  const top = y - 22 - Math.round((rows - 1) * 8 - (1 - arriving(t, 500, 1100)) * 140)
  const frames = [INK, '#a4744c', '#a4744c', '#68443c', GOLD, '#541c30']
  box(surface, INK, left - 5, top + tall, wide + 10, 9)
  box(surface, '#68443c', left - 4, top + tall, wide + 8, 8)
  frames.forEach((color, ring) => {
    const out = frames.length - ring
    box(surface, color, left - out + 1, top - out, wide + out * 2 - 2, tall + out * 2)
    box(surface, color, left - out, top - out + 1, wide + out * 2, tall + out * 2 - 2)
  })
  box(surface, '#d4a874', left - 4, top - 5, wide + 8, 1)
  box(surface, '#9c2c48', left, top + 1, wide, tall - 1)
  box(surface, INK, x - 6, top + tall + 2, 12, 8)
  box(surface, GOLD, x - 5, top + tall + 3, 10, 6)
  box(surface, '#ec9c34', x - 5, top + tall + 7, 10, 2)
  return Array.from({ length: count }, (_, index) => {
    const hollow = {
      x: left + 17 + (index % columns) * SLOT,
      y: top + 16 + Math.floor(index / columns) * SLOT,
    }
    oval(surface, '#c8485c', { ...hollow, y: hollow.y + 1 }, 11, 11)
    oval(surface, '#541c30', hollow, 11, 11)
    oval(surface, '#742440', { ...hollow, y: hollow.y + 1 }, 10, 9)
    return hollow
  })
}

/** `badges` are all that the game has, with `won` among them. */
export function badgeAward(won: Badge, badges: readonly Badge[]): Act {
  const emblems = badges.map(({ name, element }) => emblemOf(name, element))
  const place = badges.indexOf(won)
  const ramp = ['#1c1830', INK, ...ELEMENT_RAMPS[won.element].toReversed()].map(ink)
  const count = badges.filter(({ earned }) => earned).length
  return {
    id: 'badge-award',
    label: 'Badge',
    ms: 4500,
    stills: [2300, 3950],
    cues: [
      [150, () => audio.jingle('badge')],
      [LANDS, () => audio.effect('chime')],
    ],
    paintBehind(surface, frame) {
      const { t, x, y } = frame
      const high = { x, y: y - 70 }
      // The light sinks with the badge, and dims behind the case.
      const sunk = arriving(t, DROPS, LANDS + 400)
      rays(surface, frame, { x, y: high.y + sunk * 58 }, ramp, 1.1 - sunk * 0.1)
      const hollows = paintCase(surface, frame, badges.length)
      badges.forEach(({ earned }, index) => {
        if (earned && index !== place) paintEmblem(surface, emblems[index], hollows[index], 1)
      })
      const hollow = hollows[place]
      const fall = between(t, DROPS, LANDS)
      const at = {
        x: x + (hollow.x - x) * fall,
        y: high.y + (hollow.y - high.y) * fall * (fall * 2 - 1) - (1 - arriving(t, 0, 600)) * 110,
      }
      const shine = t < LANDS ? between(t, 900, 1700) : between(t, LANDS + 200, LANDS + 800)
      paintEmblem(surface, emblems[place], at, Math.round(LARGE - fall * (LARGE - 1)), shine)
      twinkle(surface, t, at, 46 - fall * 28)
      burst(surface, t - 450, high, 130)
      burst(surface, t - LANDS, hollow, 40)
    },
    cast: () => (
      <Caption>
        <Name>{won.name}</Name>{' '}
        <small>
          {count} of {badges.length}
        </small>
      </Caption>
    ),
  }
}
