import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import type { Ceremony } from '../play/presenter.ts'
import { PokemonPicture } from './pictures.tsx'

function Evolution({ from, to }: { from: PokemonView; to: PokemonView }): JSX.Element {
  return (
    <div class="ceremony evolution">
      <div class="before">
        <PokemonPicture species={from.species} form={from.form} large />
      </div>
      <div class="after">
        <PokemonPicture species={to.species} form={to.form} large />
      </div>
    </div>
  )
}

function HallOfFame({ party }: { party: readonly PokemonView[] }): JSX.Element {
  return (
    <div class="ceremony hall-of-fame">
      <h2 class="logo">Champion!</h2>
      <ul>
        {party.map(({ key, species, form, egg, name }, index) => (
          <li key={key} style={{ '--place': index }}>
            <PokemonPicture species={species} form={form} egg={egg} large />
            <bdi class="tag">{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  )
}

/** A great moment, which takes over the whole stage for a few seconds. */
export function CeremonyView({
  ceremony,
  party,
}: {
  ceremony: Ceremony
  party: readonly PokemonView[]
}): JSX.Element {
  return ceremony.type === 'evolved' ? <Evolution {...ceremony} /> : <HallOfFame party={party} />
}
