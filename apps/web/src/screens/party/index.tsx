import type { Choice, Prompt } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { Icon } from '../../ui/icons.tsx'
import { ItemIcon } from '../../ui/pictures.tsx'
import { Pick, Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { MemberCard, type MemberChoice } from './member-card.tsx'
import './party.css'

const PLACES = [0, 1, 2, 3, 4, 5]

function isMember(choice: Choice): choice is MemberChoice {
  return choice.member !== undefined && choice.pokemon !== undefined
}

export function accepts({ choices, input, facts }: Prompt): boolean {
  return choices.some(isMember) && !input && !facts
}

function questionOf({ speaker, text, inHand }: Prompt): string {
  const about = inHand?.listing.about?.replace(/\.?$/, '.')
  return [speaker && `${speaker}:`, text, about].filter(Boolean).join(' ')
}

export function View({ prompt, session }: ScreenProps): JSX.Element {
  const { choices, inHand } = prompt
  const members = choices.filter(isMember)
  const tools = choices.filter(({ means }) => means?.type === 'open' && means.menu === 'order')
  return (
    <Screen
      prompt={prompt}
      session={session}
      name="party"
      place={prompt.kind === 'party' ? 'party' : `party ${prompt.text}`}
      title={<>{inHand ? <ItemIcon {...inHand} /> : <Icon name="party" />} Party</>}
      question={questionOf(prompt)}
      placed={[...members, ...tools]}
      // Not marked as a choice, so that the cursor goes back to the card that it left.
      tools={tools.map((choice) => (
        <Pick key={choice.id} session={session} choice={choice} data-choice={undefined} />
      ))}
    >
      <div class="member-cards scrolls">
        {members.map((choice) => (
          <MemberCard key={choice.id} session={session} choice={choice} />
        ))}
        {PLACES.slice(members.length).map((place) => (
          <div key={place} class="member-gap" />
        ))}
      </div>
    </Screen>
  )
}
