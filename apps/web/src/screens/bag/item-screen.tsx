// One item, and what can be done with it.
import type { Prompt } from '@tallgrass/engine'
import type { ItemOnShow } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { Icon } from '../../ui/icons.tsx'
import { ItemDetails } from '../items/item-parts.tsx'
import { Pick, Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import './bag.css'

export function accepts({ inHand }: Prompt): boolean {
  return inHand !== undefined
}

export function View({ prompt, session }: ScreenProps): JSX.Element {
  const uses = prompt.choices.filter(({ id }) => id !== prompt.back)
  return (
    <Screen
      prompt={prompt}
      session={session}
      name="bag"
      place={`item ${prompt.text}`}
      title={
        <>
          <Icon name="bag" /> Bag
        </>
      }
      idle="What will you do with it?"
      placed={uses}
    >
      <div class="item-main item-uses">
        {uses.map((choice) => (
          <Pick key={choice.id} session={session} choice={choice}>
            {choice.label} <small>{choice.disabled}</small>
          </Pick>
        ))}
      </div>
      <div class="item-side">
        <div class="panel item-card">
          <ItemDetails shown={prompt.inHand as ItemOnShow} />
        </div>
      </div>
    </Screen>
  )
}
