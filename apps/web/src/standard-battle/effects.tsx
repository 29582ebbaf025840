import type { FieldEffect } from '@tallgrass/battle'
import type { JSX } from 'preact'

export function slugOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]+/g, '-')
}

export function effectText({ name, turns, layers }: FieldEffect): string {
  if (layers) return `${name} x${layers}`
  return turns ? `${name}: ${turns} ${turns === 1 ? 'turn' : 'turns'}` : name
}

export function EffectChips({ effects = [] }: { effects?: readonly FieldEffect[] }): JSX.Element {
  return (
    <>
      {effects.map((effect) => (
        <li key={effect.name} class={`chip ${effect.kind}`}>
          {effectText(effect)}
        </li>
      ))}
    </>
  )
}

const HAZARDS = ['Spikes', 'Toxic Spikes', 'Stealth Rock', 'Sticky Web']
const SCREENS = ['Reflect', 'Light Screen', 'Aurora Veil']
const PIECES_A_LAYER = 2

/** Hazards on a side's ground, and screens before it. */
export function SideScenery({
  effects = [],
  position,
}: {
  effects?: readonly FieldEffect[]
  position: 'near' | 'far'
}): JSX.Element {
  const among = (names: string[]): FieldEffect[] =>
    effects.filter(({ name }) => names.includes(name))
  return (
    <div class={`scenery ${position}`} aria-hidden="true">
      <div class="screens">
        {among(SCREENS).map(({ name }) => (
          <span key={name} class={slugOf(name)} />
        ))}
      </div>
      <div class="hazards">
        {among(HAZARDS).flatMap(({ name, layers = 1 }) =>
          Array.from({ length: layers * PIECES_A_LAYER }, (_, piece) => (
            <span key={name + piece} class={slugOf(name)} style={{ order: piece }} />
          )),
        )}
      </div>
    </div>
  )
}
