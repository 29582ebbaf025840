import type { PokemonView } from '@tallgrass/pokemon'
import { audio } from '../media.ts'
import { ink, inks, luck, NO_INK, shaded, tone } from '../stage/pixels.ts'
import type { Surface } from '../stage/surface.ts'
import { type Act, between, type Frame } from './act.ts'
import { Caption, Creature, Name, Types } from './cast.tsx'
import { bloom, box, burst, INK, oval, rays, twinkle, WHITE } from './light.ts'

const DUSK = inks('#2b2340 #4c3058 #84486c #d0787c #ff9480 #ffd8b4 #fff8c8')
const SHELL = inks('#fffdf5 #f4e4b0 #e0c88c #bc9c64')
const SPOT = inks('#a8dc7c #84c868 #4ca848 #2c7c48')
const STRAW = ['#ffe068', '#e0c88c', '#d4a874', '#a4744c']
const EGG = { width: 40, height: 50 }
/** Each is its middle and its radius. */
const SPOTS = [
  [12, 17, 4.5],
  [29, 28, 6],
  [11, 37, 5],
  [25, 8, 3],
  [25, 45, 3.5],
]
/** It rocks at each of these instants, and the crack has grown afterwards. */
const WOBBLES = [600, 1500, 2300]
const WOBBLE_MS = 520
const HATCHED = 3200

function isEgg(x: number, y: number): boolean {
  const down = (y - 29) / (y < 29 ? 28 : 20)
  return ((x - 19.5) / 18.5) ** 2 + down ** 2 < 1
}

/** `cracked` runs from 0 to 1. */
function drawEgg(cracked: number): HTMLCanvasElement {
  const [outline, light] = [ink('#68443c'), ink('#ffe068')]
  return shaded(EGG.width, EGG.height, (x, y) => {
    if (!isEgg(x, y)) return NO_INK
    if (!isEgg(x - 1, y) || !isEgg(x + 1, y) || !isEgg(x, y - 1) || !isEgg(x, y + 1)) return outline
    const crack = 20 + Math.abs((x % 10) - 5)
    const isOpen = Math.abs(x - 19.5) < cracked * 20
    if (isOpen && y === crack) return outline
    if (isOpen && y === crack + 1) return cracked > 0.6 ? light : outline
    const fork = y < crack ? 20 + Math.abs((y % 6) - 3) : 13 - Math.abs((y % 8) - 4)
    if (x === fork && Math.abs(y - crack) < (cracked - 0.34) * 20) return outline
    const isSpot = SPOTS.some(([left, top, radius]) => Math.hypot(x - left, y - top) < radius)
    return tone(isSpot ? SPOT : SHELL, (Math.hypot(x - 14, y - 17) / 19) ** 2 * 1.3 + 0.7, x, y)
  })
}

/** It leans row by row, which keeps its pixels square. */
function paintEgg(surface: Surface, { t, x, y }: Frame): void {
  const rocked = WOBBLES.map((start) => between(t, start, start + WOBBLE_MS))
  const lean = rocked.reduce((sum, share, at) => sum + Math.sin(share * Math.PI * 2) * (at + 2), 0)
  const egg = drawEgg(rocked.filter((share) => share > 0.6).length / WOBBLES.length)
  const { width, height } = EGG
  for (let row = 0; row < height; row++) {
    const left = x - width / 2 + Math.round((lean * 2 * (height - row)) / height)
    surface.drawImage(egg, 0, row, width, 1, left, y - height + row, width, 1)
  }
}

/** The far half of the nest, or the near. */
function paintNest(surface: Surface, { x, y }: Frame, isNear: boolean): void {
  if (!isNear) {
    oval(surface, '#1c284848', { x, y: y + 7 }, 52, 10)
    oval(surface, INK, { x, y }, 41, 13)
    oval(surface, '#68443c', { x, y }, 40, 12)
  }
  for (let straw = 0; straw < 260; straw++) {
    const angle = luck(straw) * Math.PI * (isNear ? 1 : -1)
    const depth = 1 - straw / 260
    const [left, top] = [Math.cos(angle) * (29 + luck(straw, 1) * 9), Math.sin(angle) * 7]
    const color = STRAW[Math.min(3, Math.floor(depth * 3 + luck(straw, 2) * 1.4))]
    box(surface, color, x + left - 3, y + top - 3 + depth * 8, 4 + luck(straw, 3) * 5, 1)
  }
}

function paintShards(surface: Surface, { t, x, y }: Frame): void {
  const seconds = (t - HATCHED) / 1000
  for (let shard = 0; shard < 14 && seconds > 0 && seconds < 1; shard++) {
    const left = x + (shard - 6.5) * 26 * seconds
    const top = y - 26 - (110 + luck(shard) * 130) * seconds + 330 * seconds ** 2
    for (let row = 0; row < 5; row++) {
      box(surface, '#68443c', left - 1, top + row - 1, row + 4, 3)
    }
    for (let row = 0; row < 5; row++) {
      box(surface, shard % 3 ? WHITE : '#84c868', left, top + row, row + 2, 1)
    }
  }
}

export function hatching(pokemon: PokemonView): Act {
  return {
    id: 'hatching',
    label: 'Hatching',
    ms: 5400,
    stills: [2100, 4300],
    cues: [
      [0, () => audio.music(undefined)],
      ...WOBBLES.map((t) => [t, () => audio.effect('shake')] as const),
      [HATCHED - 100, () => audio.effect('break-out')],
      [HATCHED + 150, () => audio.cry(pokemon.species)],
      [HATCHED + 600, () => audio.jingle('hatch')],
    ],
    paintBehind(surface, frame) {
      const { t, x, y } = frame
      rays(surface, frame, { x, y: y - 26 }, DUSK, t < HATCHED ? 0.6 + t / 16_000 : 1.2)
      paintNest(surface, frame, false)
      if (t < HATCHED) paintEgg(surface, frame)
    },
    paintInFront(surface, frame) {
      const { t, x, y } = frame
      const heart = { x, y: y - 26 }
      paintNest(surface, frame, true)
      if (t > HATCHED) twinkle(surface, t, heart, 44)
      burst(surface, t - HATCHED, heart, 110)
      bloom(surface, t, HATCHED, heart, 44)
      paintShards(surface, frame)
    },
    cast({ t, x, y }) {
      const hop = Math.sin(between(t, HATCHED, HATCHED + 520) * Math.PI) * 14
      return (
        <>
          <Creature pokemon={pokemon} x={x} y={y - hop} look={t < HATCHED ? 'unseen' : 'plain'} />
          {t < HATCHED ? (
            <Caption>Something is moving inside the egg!</Caption>
          ) : (
            <Caption>
              <Name>{pokemon.name}</Name> has hatched! <Types pokemon={pokemon} />
            </Caption>
          )}
        </>
      )
    },
  }
}
