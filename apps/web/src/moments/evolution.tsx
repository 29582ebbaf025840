import type { PokemonView } from '@tallgrass/pokemon'
import { audio } from '../media.ts'
import { ELEMENT_RAMPS } from '../stage/figures/element-ramps.ts'
import { ink, inks, luck } from '../stage/pixels.ts'
import type { Surface } from '../stage/surface.ts'
import { type Act, between, type Frame } from './act.ts'
import { Caption, Creature, Name, Types } from './cast.tsx'
import { EVOLUTION, showsNewForm, TRADES } from './evolution-timing.ts'
import { bloom, burst, dais, INK, rays, star, twinkle, WHITE } from './light.ts'

const NIGHT = inks('#1c1830 #2b2340 #2d2c58 #30408c #4468cc #7ca8f8')
const STONE = ['#e0e8f8', '#b8c0dc', '#504c6c', INK]
const HEART = 34

/** Motes that wind up round the Pokémon: those on the far side, or those on the near. */
function spiral(surface: Surface, { t, x, y }: Frame, isNear: boolean): void {
  const count = between(t, EVOLUTION.glows, 2600) * 44
  for (let index = 0; index < count && t < EVOLUTION.revealed; index++) {
    const rise = (t / 2000 + index / 44) % 1
    const angle = rise * 11 + (index % 2) * Math.PI
    if (Math.sin(angle) > 0 !== isNear) continue
    const out = 62 - rise * 34
    const [left, top] = [x + Math.cos(angle) * out, y - rise * 112 + Math.sin(angle) * 8]
    star(surface, isNear ? WHITE : '#7ca8f8', left, top, 1 + luck(index) * (isNear ? 3 : 1))
  }
}

export function evolution(from: PokemonView, to: PokemonView): Act {
  const { glows, revealed, ms, stills } = EVOLUTION
  const day = [INK, ...ELEMENT_RAMPS[to.elements[0] ?? 'Normal'].toReversed(), WHITE].map(ink)
  return {
    id: 'evolution',
    label: 'Evolution',
    ms,
    stills,
    cues: [
      [0, () => audio.music(undefined)],
      [200, () => audio.cry(from.species)],
      ...TRADES.map((t) => [t, () => audio.effect('rise')] as const),
      [revealed, () => audio.cry(to.species)],
      [revealed + 450, () => audio.jingle('evolve')],
    ],
    paintBehind(surface, frame) {
      const { t, x, y } = frame
      const glow = t < revealed ? 0.55 + between(t, glows, revealed) * 0.45 : 1.2
      rays(surface, frame, { x, y: y - HEART }, t < revealed ? NIGHT : day, glow)
      dais(surface, frame, STONE)
      spiral(surface, frame, false)
    },
    paintInFront(surface, frame) {
      const { t, x, y } = frame
      const heart = { x, y: y - HEART }
      spiral(surface, frame, true)
      if (t > revealed) twinkle(surface, t, heart, 52)
      burst(surface, t - revealed, heart, 150)
      bloom(surface, t, revealed, heart, 90)
    },
    cast({ t, x, y }) {
      const look = t < glows || t >= revealed ? 'plain' : 'light'
      const isNew = showsNewForm(t)
      return (
        <>
          <Creature pokemon={from} x={x} y={y} look={isNew ? 'unseen' : look} />
          <Creature pokemon={to} x={x} y={y} look={isNew ? look : 'unseen'} />
          {t < revealed ? (
            <Caption>
              <Name>{from.name}</Name> is evolving!
            </Caption>
          ) : (
            <Caption>
              <bdi>{from.name}</bdi> {to.name === from.name ? 'has evolved!' : 'evolved into '}
              {to.name !== from.name && <Name>{to.name}</Name>} <Types pokemon={to} />
            </Caption>
          )}
        </>
      )
    },
  }
}
