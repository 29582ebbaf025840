import type { PokemonView } from '@tallgrass/pokemon'
import { audio } from '../media.ts'
import { ELEMENT_RAMPS } from '../stage/figures/element-ramps.ts'
import { ink } from '../stage/pixels.ts'
import { type Act, between } from './act.ts'
import { Caption, Creature, Name, Types } from './cast.tsx'
import { bloom, burst, dais, INK, rays, twinkle, WHITE } from './light.ts'

const STONE = ['#f4e4b0', '#e0c88c', '#a4744c', INK]
const HEART = 24
const REVEALED = 520
const HOP_MS = 420

/** A Pokémon that is given, not caught. An egg gives nothing away. */
export function gift(pokemon: PokemonView): Act {
  const { egg, elements, name, species } = pokemon
  const ramp = [INK, ...ELEMENT_RAMPS[(!egg && elements[0]) || 'Normal'].toReversed(), WHITE]
  const inks = ramp.map(ink)
  return {
    id: 'gift',
    label: 'New Pokémon',
    ms: 2400,
    stills: [1500],
    cues: [[REVEALED, () => (egg ? audio.effect('chime') : audio.cry(species))]],
    paintBehind(surface, frame) {
      const { t, x, y } = frame
      rays(surface, frame, { x, y: y - HEART }, inks, 0.8 + between(t, 0, REVEALED) * 0.4)
      dais(surface, frame, STONE)
    },
    paintInFront(surface, { t, x, y }) {
      const heart = { x, y: y - HEART }
      if (t > REVEALED) twinkle(surface, t, heart, 44)
      burst(surface, t - REVEALED, heart, 110)
      bloom(surface, t, REVEALED, heart, 44)
    },
    cast({ t, x, y }) {
      const hop = Math.sin(between(t, REVEALED, REVEALED + HOP_MS) * Math.PI) * 12
      return (
        <>
          <Creature pokemon={pokemon} x={x} y={y - hop} look={t < REVEALED ? 'unseen' : 'plain'} />
          <Caption>
            <Name>{name}</Name> is yours! {!egg && <Types pokemon={pokemon} />}
          </Caption>
        </>
      )
    },
  }
}
