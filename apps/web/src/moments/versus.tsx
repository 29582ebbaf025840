import type { BattleView, SideView } from '@tallgrass/battle'
import type { ElementName, PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { audio } from '../media.ts'
import { ELEMENT_RAMPS } from '../stage/figures/element-ramps.ts'
import { emboss, GILDED } from '../stage/lettering.ts'
import { ink, inks, luck, shade, tone } from '../stage/pixels.ts'
import { createSurface, type Surface } from '../stage/surface.ts'
import { type Act, arriving, type Frame } from './act.ts'
import { Creature, Person, Types } from './cast.tsx'
import { burst, INK, WHITE } from './light.ts'

const HOME = inks('#1c1830 #2d2c58 #30408c #4468cc #7ca8f8')
const CLASH = 750
/** The dark bars along the top and the bottom, which hold the names. */
const BAR = 26

function isTall({ width, height }: Frame): boolean {
  return height > width
}

/** The font's V is too like its U for so short a word. */
function drawSign(): HTMLCanvasElement {
  const surface = createSurface(72, 48)
  surface.fill(new Path2D('M8 7h9l2 19l10-19h9l-18 31h-9z'))
  surface.fill(new Path2D('M46 7h20l-3 7h-13l-1 4h10l3 4l-3 11l-5 5h-22l3-7h15l1-5h-10l-3-4l3-11z'))
  return emboss(surface, 2, GILDED).canvas
}

/** Two fields of rushing lines, parted by a bolt. */
function paintFields(surface: Surface, frame: Frame, away: readonly number[]): void {
  const { t, width, height } = frame
  const [dark, white] = [ink(INK), ink(WHITE)]
  const tall = isTall(frame)
  const top = tall ? BAR : 10
  shade(surface, (x, y) => {
    const edge = Math.min(y - top, height - BAR - 1 - y)
    if (edge < 0) return edge === -2 ? away[3] : dark
    const along = tall ? x - width / 2 : y - height / 2
    const bolt = along * 0.3 + Math.abs(((along + 900) % 20) - 10) * 0.7 - 3
    const past = tall ? height / 2 - y + bolt : x - width / 2 + bolt
    if (Math.abs(past) < 4) return Math.abs(past) < 2 ? white : dark
    const row = y >> 1
    const run = x + Math.sign(past) * t * (0.05 + luck(row) * 0.07) + luck(row, 1) * 900 + 9000
    const isLine = luck(row, 2) < 0.3 && run % 190 < 24 + luck(row, 3) * 50
    const middle = tall ? 1 - Math.abs(Math.abs(past) - 50) / 110 : edge / (height / 2 - 18)
    return tone(past > 0 ? away : HOME, 1.2 + middle * 1.6 + Number(isLine), x, y)
  })
}

function Nameplate({ side, lead }: { side: SideView; lead?: PokemonView }): JSX.Element {
  return (
    <>
      <bdi>{side.name ?? lead?.name}</bdi>
      {side.name === undefined && lead ? (
        <Types pokemon={lead} />
      ) : (
        <span class="pips" role="img" aria-label={`${side.size} Pokémon`}>
          {Array.from({ length: Math.min(side.size, 6) }, (_, index) => (
            <i key={index} />
          ))}
        </span>
      )}
    </>
  )
}

/** `lead` is the foe's first Pokémon, whose type gives the card its colour outside a gym. */
export function versus(
  { sides: [near, far] }: BattleView,
  lead: PokemonView | undefined,
  gymType?: ElementName,
): Act {
  const away = [INK, ...ELEMENT_RAMPS[gymType ?? lead?.elements[0] ?? 'Fire'].toReversed()].map(ink)
  const sign = drawSign()
  return {
    id: 'versus',
    label: 'Versus',
    ms: 2600,
    stills: [1800],
    cues: [[CLASH, () => (lead && !far.name ? audio.cry(lead.species) : audio.effect('thunder'))]],
    paintBehind: (surface, frame) => paintFields(surface, frame, away),
    paintInFront(surface, { t, x, height }) {
      const y = (height >> 1) - Math.round((1 - arriving(t, CLASH - 250, CLASH)) * height)
      burst(surface, t - CLASH, { x, y }, 70)
      surface.drawImage(sign, x - (sign.width >> 1), y - (sign.height >> 1) + 2)
    },
    cast(frame) {
      const { t, width, height, x } = frame
      const tall = isTall(frame)
      const out = (tall ? 44 : Math.min(width / 4 + 6, 100)) + (1 - arriving(t, 100, 600)) * x
      const tallness = tall ? height / 2 - BAR : height - BAR - 10
      // People are shown at twice the size, and cut off at the legs where there is not the room.
      const feet = Math.max(tallness - 2, 134)
      const look = t < CLASH ? 'dark' : 'plain'
      return (
        <>
          <div class="half near" style={{ '--tallness': tallness }}>
            {near.sprite && <Person sprite={near.sprite} x={x - out} y={feet} />}
          </div>
          <div class="half far" style={{ '--tallness': tallness }}>
            {far.sprite ? (
              <Person sprite={far.sprite} x={x + out} y={feet} look={look} />
            ) : (
              lead && <Creature pokemon={lead} x={x + out * 0.9} y={tallness - 8} look={look} />
            )}
          </div>
          <p class="nameplate near">
            <Nameplate side={near} />
          </p>
          <p class="nameplate far">
            <Nameplate side={far} lead={lead} />
          </p>
        </>
      )
    },
  }
}
