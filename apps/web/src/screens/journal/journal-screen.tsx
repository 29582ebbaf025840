import type { Prompt } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { Icon } from '../../ui/icons.tsx'
import { Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { BadgeCase } from './badge-case.tsx'
import { QuestList } from './quest-list.tsx'
import { TrainerCard } from './trainer-card.tsx'
import './journal.css'

export function accepts({ card }: Prompt): boolean {
  return card !== undefined
}

export function View({ prompt, session }: ScreenProps): JSX.Element {
  const { journal, trainer } = session.presenter.view.value
  const { badges = [], quests = [], places = [] } = journal ?? {}
  return (
    <Screen
      prompt={prompt}
      session={session}
      name="journal"
      title={
        <>
          <Icon name="journal" /> Journal
        </>
      }
      idle={`Places visited: ${places.length}`}
      placed={[]}
    >
      <div class={`journal ${quests.length > 0 ? 'with-quests' : ''}`}>
        <QuestList {...journal} />
        <div class="keepsakes">
          {prompt.card && <TrainerCard trainer={trainer} card={prompt.card} />}
          {badges.length > 0 && <BadgeCase badges={badges} />}
        </div>
      </div>
    </Screen>
  )
}
