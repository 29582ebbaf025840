import type { FighterView, Profile, SideView } from '@tallgrass/battle'
import type { JSX } from 'preact'
import { TeamBalls } from '../ui/battle-plates.tsx'
import { HpBar, HpLine, TypeTag } from '../ui/widgets.tsx'
import { EffectChips, slugOf } from './effects.tsx'

export function TeraTag({ type }: { type: string }): JSX.Element {
  return <span class={`tag tera type-${type.toLowerCase()}`}>Tera {type}</span>
}

export function AilmentTag({ ailment }: { ailment: string }): JSX.Element {
  return <span class={`tag ailment ${slugOf(ailment)}`}>{ailment}</span>
}

function Types({ elements, terastallized }: FighterView): JSX.Element {
  return (
    <>
      {terastallized && <TeraTag type={terastallized} />}
      {elements.map(
        (element) => element !== terastallized && <TypeTag key={element} element={element} />,
      )}
    </>
  )
}

/** Its own side sees all of it, and the other only what has been shown. */
function kitOf(active: FighterView, own: Profile | undefined): string {
  if (!own) return [active.ability, active.item].filter(Boolean).join(', ')
  const kit = `${own.ability.name}, ${own.item?.name ?? 'no item'}`
  return own.key === active.key ? kit : `Really ${own.name}, ${own.hp}/${own.max}: ${kit}`
}

function Plate({ side, own }: { side: SideView; own?: Profile }): JSX.Element | null {
  const { active } = side
  if (!active) return null
  return (
    <section
      key={active.key}
      class="panel plate"
      aria-label={side.name ? `${side.name}'s Pokémon` : 'Wild Pokémon'}
    >
      <HpLine {...active} name={active.form?.startsWith(active.name) ? active.form : active.name} />
      <HpBar {...active} />
      <div class="plate-tags">
        <small class="level">Lv {active.level}</small>
        <Types {...active} />
        {active.ailment && <AilmentTag ailment={active.ailment} />}
      </div>
      <div class="plate-tags last">
        <small class="kit">{kitOf(active, own)}</small>
        <TeamBalls {...side} />
      </div>
    </section>
  )
}

interface SideProps {
  side: SideView
  position: 'near' | 'far'
  /** Of its Pokémon that is out, if whoever is looking may know. */
  own?: Profile
}

/** A side's plate, and beside it all that is on its Pokémon and on its half of the field. */
export function SidePanel({ side, position, own }: SideProps): JSX.Element {
  const { stages = {}, tags = [] } = side.active ?? {}
  return (
    <div class={`side-panel ${position}`}>
      <Plate side={side} own={own} />
      <ul class="chips" aria-label={`On ${side.name ?? 'the wild Pokémon'}'s side`}>
        {Object.entries(stages).map(([stat, stage]) => (
          <li key={stat} class={`chip ${stage > 0 ? 'raised' : 'lowered'}`}>
            {stat} {stage > 0 ? `+${stage}` : stage}
          </li>
        ))}
        {tags.map((tag) => (
          <li key={tag} class="chip own">
            {tag}
          </li>
        ))}
        <EffectChips effects={side.effects} />
      </ul>
    </div>
  )
}
