import type { Choice, Prompt } from '@tallgrass/engine'
import type { PokemonSheet } from '@tallgrass/gameplay'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { PlaySession } from '../../play/play-session.ts'
import { Button } from '../../ui/button.tsx'
import { TextForm } from '../../ui/text-form.tsx'
import { MoveFace, moveCardClass } from '../pokemon/move-card.tsx'
import { Pick, Screen, STOP } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { About } from './about.tsx'
import { ProfileCard } from './profile-card.tsx'
import { StatBars } from './stat-bars.tsx'
import './summary.css'

/** A small window shows one of these at a time. */
const PAGES = ['Stats', 'Moves', 'About', 'Actions']
const EGG_PAGES = ['About', 'Actions']

const lastOpened = new WeakMap<PlaySession, string>()

export function accepts({ sheet }: Prompt): boolean {
  return sheet !== undefined
}

function headline({ speciesName, pokemon, notes }: PokemonSheet): string {
  return [!pokemon.egg && `A level ${pokemon.level} ${speciesName}.`, notes.at(-1)]
    .filter(Boolean)
    .join(' ')
}

function stepOf({ means }: Choice): number {
  return means?.type === 'page' ? means.by : 0
}

function Pages({ prompt, session, actions }: ScreenProps & { actions: Choice[] }): JSX.Element {
  const sheet = prompt.sheet as PokemonSheet
  const pages = sheet.pokemon.egg ? EGG_PAGES : PAGES
  const [wanted, setPage] = useState(lastOpened.get(session))
  const open = pages.find((name) => name === wanted) ?? pages[0]
  lastOpened.set(session, open)
  const page = (name: string): object => ({ 'data-page': name, 'data-open': name === open })
  return (
    <>
      <div class="summary-tabs">
        {pages.map((name) => (
          <Button key={name} aria-pressed={name === open} onClick={() => setPage(name)}>
            {name}
          </Button>
        ))}
      </div>
      {!sheet.pokemon.egg && (
        <div class="panel" {...page('Stats')}>
          <StatBars {...sheet} />
        </div>
      )}
      <div class="panel" {...page('About')}>
        <About {...sheet} />
      </div>
      <div class="scrolls" {...page('Moves')}>
        {sheet.moves.map((move) => (
          <div key={move.name} class={`panel ${moveCardClass(move)}`} {...STOP}>
            <MoveFace move={move} />
          </div>
        ))}
      </div>
      <div class="scrolls" {...page('Actions')}>
        {actions.map((choice) => (
          <Pick key={choice.id} session={session} choice={choice} />
        ))}
      </div>
    </>
  )
}

export function View({ prompt, session }: ScreenProps): JSX.Element {
  const { choices, back, input } = prompt
  const sheet = prompt.sheet as PokemonSheet
  const steps = choices.filter(stepOf).toSorted((a, b) => stepOf(a) - stepOf(b))
  const actions = choices.filter((choice) => choice.id !== back && !stepOf(choice))
  return (
    <Screen
      prompt={prompt}
      session={session}
      name="summary"
      title="Summary"
      idle={input ? prompt.text : headline(sheet)}
      placed={[...steps, ...actions]}
      tools={steps.map((choice) => (
        <Pick
          key={choice.id}
          session={session}
          choice={choice}
          class={`pointer ${stepOf(choice) > 0 ? 'onward' : ''}`}
        >
          {''}
        </Pick>
      ))}
    >
      {input && (
        <div class="panel summary-naming">
          <TextForm input={input} onSubmit={(text) => session.send({ text })} />
        </div>
      )}
      <ProfileCard sheet={sheet} />
      {!input && <Pages prompt={prompt} session={session} actions={actions} />}
    </Screen>
  )
}
