import type { BattleView, SideIndex } from '@tallgrass/battle'
import type { JSX } from 'preact'
import { stage } from '../media.ts'
import type { Presenter } from '../play/presenter.ts'
import { standardScreen } from '../play/standard-screen.ts'
import { battleBox, footings } from '../stage/battle/battle-box.ts'
import { ConditionChips, EffectChips, TeamBalls } from './chips.tsx'
import { knownTeam, profileAt, showsExactHp } from './known-team.ts'
import { BattleNotices } from './notice-fold.tsx'
import { Plate, TrainerPlate } from './plate.tsx'
import './layout.css'
import './hud.css'

export interface BattleProps {
  battle: BattleView
  presenter: Presenter
}

/** A side's plate, and beside it all that is on its Pokémon and on its half of the field. */
function SideStack({ battle, presenter, side }: BattleProps & { side: SideIndex }): JSX.Element {
  const { trainer } = presenter.status.value
  const view = battle.sides[side]
  const { active, name } = view
  const isTrainer = side === 0 && name === trainer.name
  const member = isTrainer ? trainer.party.find(({ key }) => key === active?.key) : undefined
  const standard = standardScreen.value
  return (
    <div class={`side-stack ${side === 0 ? 'near' : 'far'}`}>
      {active && (
        <Plate
          key={active.key}
          pokemon={active}
          owner={name}
          showsExactHp={showsExactHp(battle, side)}
          growth={member?.growth}
          own={profileAt(knownTeam(presenter, battle), battle, side)}
        />
      )}
      <ul class="battle-chips" aria-label={`On ${name ?? 'the wild Pokémon'}'s side`}>
        <TeamBalls {...view} />
        <ConditionChips {...active} />
        <EffectChips effects={view.effects} />
      </ul>
      {standard && <standard.SideBanner side={side} />}
    </div>
  )
}

/** All that lies over the stage in a battle. */
export function BattleHud(props: BattleProps): JSX.Element {
  const { battle, presenter } = props
  const { trainer } = presenter.status.value
  const layout = stage.layout.value
  const { width, height } = battleBox(layout)
  const standard = battle.effects && standardScreen.value
  return (
    <>
      {standard && stage.graphics && (
        <standard.Scenery battle={battle} footings={footings(layout)} />
      )}
      <div class="plates" style={{ '--box-width': width, '--box-height': height }}>
        <SideStack {...props} side={1} />
        <SideStack {...props} side={0} />
        {trainer.max > 0 && <TrainerPlate {...trainer} />}
        {battle.effects && (
          <ul class="battle-chips field-chips" aria-label="On the field">
            <EffectChips effects={battle.effects} />
          </ul>
        )}
        <BattleNotices />
      </div>
    </>
  )
}
