import type { Choice, Prompt } from '@tallgrass/engine'
import type { ItemOnShow } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import type { PlaySession } from '../../play/play-session.ts'
import { ItemIcon } from '../../ui/pictures.tsx'
import { Pick } from '../screen.tsx'
import './items.css'

/** More characters than this are set in small type. */
const LONG_TEXT = 110

export function ItemDetails({ shown, note }: { shown: ItemOnShow; note?: string }): JSX.Element {
  const { name, about } = shown.listing
  return (
    <div class="item-details">
      <span class="item-plinth">
        <ItemIcon {...shown} />
      </span>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <p data-long={`${about} ${note}`.length > LONG_TEXT || undefined}>
        {about?.replace(/\.?$/, '.')} {note !== about && <span class="warning">{note}</span>}
      </p>
    </div>
  )
}

export function Purse({ session }: { session: PlaySession }): JSX.Element {
  return (
    <p class="purse">
      <span class="sr-only">You have </span>${session.presenter.view.value.trainer.money}
    </p>
  )
}

/** The choices that turn the pages, the one that goes back first. */
export function turnsOf({ choices }: Prompt): Choice[] {
  const turning = (by: number): Choice[] =>
    choices.filter(({ means }) => means?.type === 'page' && means.by === by)
  return [...turning(-1), ...turning(1)]
}

export function Pager({ prompt, session }: { prompt: Prompt; session: PlaySession }): JSX.Element {
  const [previous, next] = turnsOf(prompt)
  return (
    <div class="item-pager">
      <Pick session={session} choice={previous} class="pointer">
        {''}
      </Pick>
      <span>{next.hint}</span>
      <Pick session={session} choice={next} class="pointer onward">
        {''}
      </Pick>
    </div>
  )
}
