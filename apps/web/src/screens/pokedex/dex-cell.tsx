import type { Choice } from '@tallgrass/engine'
import type { JSX } from 'preact'
import type { PlaySession } from '../../play/play-session.ts'
import { Icon } from '../../ui/icons.tsx'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { Pick } from '../screen.tsx'
import './pokedex.css'

export function numberText(number: number | undefined): string | undefined {
  return number?.toString().padStart(3, '0')
}

export function DexTitle(): JSX.Element {
  return (
    <>
      <Icon name="pokedex" /> Pokédex
    </>
  )
}

/** A silhouette until it has been seen, and grey until it has been caught. */
export function DexCell({
  session,
  choice,
  isCurrent,
}: {
  session: PlaySession
  choice: Choice
  isCurrent?: boolean
}): JSX.Element {
  const { species = 0, dex } = choice
  return (
    <Pick
      session={session}
      choice={choice}
      class={`cell dex-cell ${dex?.mark ?? 'silhouette'}`}
      aria-current={isCurrent || undefined}
    >
      <PokemonPicture species={species} />
      <small class="dex-number">{numberText(dex?.number)}</small>
      {dex?.mark === 'caught' && <Icon name="party" />}
    </Pick>
  )
}
