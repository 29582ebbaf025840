import type { Choice, Prompt } from '@tallgrass/engine'
import type { PokemonSheet } from '@tallgrass/gameplay'
import type { JSX } from 'preact'
import { Icon } from '../../ui/icons.tsx'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { StatBars } from '../browsing/stat-bars.tsx'
import { Pick, Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { PokemonSpecimen } from './pokemon-specimen.tsx'
import './box.css'
import './boxed.css'

export function accepts({ sheet }: Prompt): boolean {
  return sheet !== undefined
}

function Figures({ sheet }: { sheet: PokemonSheet }): JSX.Element {
  const { pokemon, stats, moves, notes } = sheet
  if (pokemon.egg) return <p class="panel boxed-figures">{notes.join(' ')}</p>
  const all = [{ name: 'HP', value: pokemon.max }, ...stats]
  return (
    <div class="panel boxed-figures">
      <StatBars stats={all} most={Math.max(...all.map(({ value }) => value))} />
      <ul class="boxed-moves">
        {moves.map(({ name, element }) => (
          <li key={name} class={`type-${element?.toLowerCase()}`}>
            {name}
          </li>
        ))}
      </ul>
    </div>
  )
}

interface DeedProps extends Omit<ScreenProps, 'prompt'> {
  choice: Choice
  /** The cursor starts on it even if it is disabled, so that Confirm tells why. */
  isAlone: boolean
}

function Deed({ session, choice, isAlone }: DeedProps): JSX.Element {
  const { pokemon, irreversible } = choice
  return (
    <Pick
      session={session}
      choice={choice}
      data-first={isAlone || undefined}
      class={irreversible ? 'danger' : pokemon && 'partner'}
    >
      {pokemon && <PokemonPicture {...pokemon} />}
      <span>
        <bdi>{pokemon?.name ?? choice.label}</bdi>
        {pokemon && !pokemon.egg && <small> Lv {pokemon.level}</small>}
      </span>
    </Pick>
  )
}

/** One Pokémon, and what to do with it: take, swap, leave or release. */
export function View({ prompt, session }: ScreenProps): JSX.Element {
  const sheet = prompt.sheet as PokemonSheet
  const { pokemon, speciesName, nature, ability, held } = sheet
  const deeds = prompt.choices.filter(({ id }) => id !== prompt.back)
  const isSwap = deeds.some((deed) => deed.pokemon)
  const traits = [
    speciesName !== pokemon.name && speciesName,
    nature && `${nature.name} nature`,
    ability?.name,
    held && `Holds ${held.listing.name}`,
  ]
  return (
    <Screen
      {...{ prompt, session }}
      name="boxed"
      place={`boxed ${pokemon.key} ${deeds[0]?.id}`}
      title={
        <>
          <Icon name="box" /> Box
        </>
      }
      idle={<bdi class="boxed-question">{prompt.text}</bdi>}
      placed={deeds}
    >
      <div class={`boxed ${isSwap ? 'swapping' : ''}`}>
        <PokemonSpecimen pokemon={pokemon} note={traits.filter(Boolean).join('. ')} />
        <Figures sheet={sheet} />
        <div class="panel boxed-deeds">
          {deeds.map((choice) => (
            <Deed key={choice.id} session={session} choice={choice} isAlone={deeds.length === 1} />
          ))}
        </div>
      </div>
    </Screen>
  )
}
