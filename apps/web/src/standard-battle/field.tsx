import type { BattleView, Profile, SideIndex } from '@tallgrass/battle'
import type { JSX } from 'preact'
import type { Presenter } from '../play/presenter.ts'
import { OverBattle } from '../ui/battle-plates.tsx'
import { SideBanner } from './banners.tsx'
import { EffectChips, SideScenery, slugOf } from './effects.tsx'
import { knownTeam } from './known-team.ts'
import { SidePanel } from './plate.tsx'

export interface BattleProps {
  battle: BattleView
  presenter: Presenter
}

/** All that lies over the stage: the weather, hazards, plates and banners. */
export function Field({ battle, presenter }: BattleProps): JSX.Element {
  const { sides, effects = [], turn } = battle
  const team = knownTeam(presenter, battle)
  function ownAt(side: SideIndex): Profile | undefined {
    const key = sides[side].active?.key
    if (team?.side !== side || key === undefined) return undefined
    const { members } = team
    return members.find(({ shownAs }) => shownAs === key) ?? members.find((one) => one.key === key)
  }
  return (
    <>
      {effects.map(({ name, kind }) => (
        <div key={name} class={`atmosphere ${kind} ${slugOf(name)}`} />
      ))}
      <ul class="chips field-chips" aria-label="On the field">
        <li class="chip">Turn {turn + 1}</li>
        <EffectChips effects={effects} />
      </ul>
      <OverBattle>
        <SideScenery effects={sides[1].effects} position="far" />
        <SideScenery effects={sides[0].effects} position="near" />
        <SidePanel side={sides[1]} position="far" own={ownAt(1)} />
        <SidePanel side={sides[0]} position="near" own={ownAt(0)} />
        <SideBanner side={1} />
        <SideBanner side={0} />
      </OverBattle>
    </>
  )
}
