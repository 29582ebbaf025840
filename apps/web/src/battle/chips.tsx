import type { FieldEffect, FighterView, SideView } from '@tallgrass/battle'
import type { JSX } from 'preact'
import { Mark } from './marks.tsx'

const MOST_BALLS = 6

function EffectText({ name, turns, layers }: FieldEffect): JSX.Element {
  if (layers || !turns) return <>{layers ? `${name} x${layers}` : name}</>
  return (
    <>
      {name}: {turns}
      <span class="optional">{turns === 1 ? ' turn' : ' turns'}</span>
    </>
  )
}

export function EffectChips({ effects = [] }: { effects?: readonly FieldEffect[] }): JSX.Element {
  return (
    <>
      {effects.map((effect) => (
        <li key={effect.name} class={`battle-chip lasting ${effect.kind}`}>
          <EffectText {...effect} />
        </li>
      ))}
    </>
  )
}

/** Its stat stages, and whatever else is on it. */
export function ConditionChips({ stages = {}, tags = [] }: Partial<FighterView>): JSX.Element {
  return (
    <>
      {Object.entries(stages).map(([stat, stage]) => (
        <li key={stat} class={`battle-chip ${stage > 0 ? 'raised' : 'lowered'}`}>
          {stat} {stage > 0 ? `+${stage}` : stage}
        </li>
      ))}
      {tags.map((tag) => (
        <li key={tag} class="battle-chip">
          {tag}
        </li>
      ))}
    </>
  )
}

export function TeamBalls({ able, size }: SideView): JSX.Element | null {
  if (size <= 1) return null
  const count = `${able} of ${size} can fight`
  if (size > MOST_BALLS) return <li class="battle-chip">{count}</li>
  return (
    <li class="team-balls">
      {Array.from({ length: size }, (_, index) => (
        <Mark key={index} name={index < able ? 'ball' : 'spent'} />
      ))}
      <span class="sr-only">{count}</span>
    </li>
  )
}
