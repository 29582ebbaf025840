import type { BattleView, SideView } from '@tallgrass/battle'
import type { ComponentChildren, JSX } from 'preact'
import { stage } from '../media.ts'
import { battleBox } from '../stage/battle/battle-box.ts'
import { HpBar, HpLine, TypeTag } from './widgets.tsx'

const MOST_BALLS = 6

export function TeamBalls({ able, size }: SideView): JSX.Element | null {
  if (size <= 1 || size > MOST_BALLS) return null
  return (
    <span class="team" role="img" aria-label={`${able} of ${size} can fight`}>
      {Array.from({ length: size }, (_, index) => (
        <span key={index} class={index < able ? 'ball' : 'ball spent'} />
      ))}
    </span>
  )
}

function Plate({
  side,
  position,
}: {
  side: SideView
  position: 'near' | 'far'
}): JSX.Element | null {
  const { active } = side
  if (!active) return null
  const tags = [active.ailment ?? [], active.tags ?? []].flat()
  return (
    <section
      key={active.key}
      class={`panel plate ${position}`}
      aria-label={side.name ? `${side.name}'s Pokémon` : 'Wild Pokémon'}
    >
      <HpLine {...active} />
      <HpBar {...active} />
      <div class="plate-tags">
        {active.level && <small class="level">Lv {active.level}</small>}
        {active.elements.map((element) => (
          <TypeTag key={element} element={element} />
        ))}
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
        <TeamBalls {...side} />
      </div>
    </section>
  )
}

/** Lays its children over the part of the stage where the action is. */
export function OverBattle({ children }: { children: ComponentChildren }): JSX.Element {
  const { x, y, width, height } = battleBox(stage.layout.value)
  const px = (length: number): string => `${length * stage.scale.css}px`
  return (
    <div class="plates" style={{ left: px(x), top: px(y), width: px(width), height: px(height) }}>
      {children}
    </div>
  )
}

/** The fighters' HP, laid over the corners of the stage that they leave free. */
export function BattlePlates({ battle }: { battle: BattleView }): JSX.Element {
  return (
    <OverBattle>
      <Plate side={battle.sides[1]} position="far" />
      <Plate side={battle.sides[0]} position="near" />
    </OverBattle>
  )
}
