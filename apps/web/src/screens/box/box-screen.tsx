import type { Choice } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { Icon } from '../../ui/icons.tsx'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { Browser, canBrowse, choicesOpening } from '../browsing/browser.tsx'
import { Pick } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { PokemonSpecimen } from './pokemon-specimen.tsx'
import './box.css'

const PARTY_SIZE = 6

export const accepts = canBrowse

export function View({ prompt, session }: ScreenProps): JSX.Element {
  const party = choicesOpening(prompt, 'member')
  const cellOf = (choice: Choice): JSX.Element => (
    <Pick key={choice.id} session={session} choice={choice} class="cell">
      {choice.pokemon && <PokemonPicture {...choice.pokemon} />}
      {choice.pokemon?.shiny && !choice.pokemon.egg && <span class="sparkle" />}
    </Pick>
  )
  return (
    <Browser
      {...{ prompt, session, cellOf }}
      name="box"
      title={
        <>
          <Icon name="box" /> Box
        </>
      }
      idle={prompt.text}
      cells={choicesOpening(prompt, 'boxed')}
      others={party}
      previewOf={(choice) => <PokemonSpecimen pokemon={choice?.pokemon} note={choice?.hint} />}
    >
      <div class="box-party">
        <h2>Party</h2>
        {party.map(cellOf)}
        {Array.from({ length: PARTY_SIZE - party.length }, (_, index) => (
          <span key={index} class="vacant" />
        ))}
      </div>
    </Browser>
  )
}
