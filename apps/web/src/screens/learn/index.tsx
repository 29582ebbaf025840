import type { Choice, Prompt } from '@tallgrass/engine'
import type { MoveSheet, PokemonSheet } from '@tallgrass/gameplay'
import type { JSX } from 'preact'
import { PokemonName } from '../pokemon/marks.tsx'
import { MoveFace, moveCardClass } from '../pokemon/move-card.tsx'
import { Showcase } from '../pokemon/showcase.tsx'
import { Pick, Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import './learn.css'

type MoveChoice = Choice & { readonly moveSheet: MoveSheet }

export function accepts({ sheet, choices, back }: Prompt): boolean {
  return sheet !== undefined && back !== undefined && choices.every(({ moveSheet }) => moveSheet)
}

export function View({ prompt, session }: ScreenProps): JSX.Element {
  const { pokemon, stats } = prompt.sheet as PokemonSheet
  const choices = prompt.choices as readonly MoveChoice[]
  const known = choices.filter(({ id }) => id !== prompt.back)
  const skip = choices.find(({ id }) => id === prompt.back) as MoveChoice
  return (
    <Screen
      prompt={prompt}
      session={session}
      name="learn"
      place={`learn ${prompt.text}`}
      title="Forget which move?"
      question={`${pokemon.name} can learn ${skip.moveSheet.name}.`}
      placed={choices}
    >
      <div class="learn-known scrolls">
        {known.map((choice) => (
          <Pick
            key={choice.id}
            session={session}
            choice={choice}
            class={moveCardClass(choice.moveSheet)}
            aria-describedby={`about-${choice.id}`}
          >
            <MoveFace move={choice.moveSheet} id={`about-${choice.id}`} />
            <span class="learn-cue pointer onward">Forget</span>
          </Pick>
        ))}
      </div>
      <div class="learn-new panel">
        <Showcase pokemon={pokemon} />
        <p class="learn-pupil">
          <PokemonName {...pokemon} />
          <small>{stats.map(({ name, value }) => `${name} ${value}`).join(', ')}</small>
        </p>
        <h2>New move</h2>
        <div class={moveCardClass(skip.moveSheet)}>
          <MoveFace move={skip.moveSheet} />
        </div>
        <Pick session={session} choice={skip} data-keep-clear>
          Do without it
        </Pick>
      </div>
    </Screen>
  )
}
