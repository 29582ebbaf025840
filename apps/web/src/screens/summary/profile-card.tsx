import type { PokemonSheet } from '@tallgrass/gameplay'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { audio } from '../../media.ts'
import { TypeTag } from '../../ui/widgets.tsx'
import { HpGauge, PokemonName, Trouble } from '../pokemon/marks.tsx'
import { Showcase } from '../pokemon/showcase.tsx'

function Experience({ pokemon, toNextLevel }: PokemonSheet): JSX.Element {
  const share = toNextLevel === undefined ? 1 : (pokemon.growth ?? 0)
  return (
    <span class="gauge experience">
      <span class="gauge-name">Exp</span>
      <span class="bar" aria-hidden="true">
        <span class="fill" style={{ width: `${share * 100}%` }} />
      </span>
      <span class="gauge-figure">{toNextLevel === undefined ? 'Top' : `${toNextLevel} to go`}</span>
    </span>
  )
}

/** Who it is and how it stands. It cries as it comes up, and when it is pressed. */
export function ProfileCard({ sheet }: { sheet: PokemonSheet }): JSX.Element {
  const { pokemon } = sheet
  const { key, species, egg, level, elements } = pokemon
  function cry(): void {
    if (!egg) audio.cry(species)
  }
  useEffect(cry, [key])
  return (
    <div class="panel profile-card">
      <h2>
        <PokemonName {...pokemon} />
      </h2>
      <button type="button" aria-label="Hear its cry" data-first onClick={cry}>
        <Showcase pokemon={pokemon} />
      </button>
      {!egg && (
        <div class="profile-facts">
          <p class="profile-tags">
            <span class="profile-level">Lv {level} </span>
            {elements.map((element) => (
              <TypeTag key={element} element={element} />
            ))}
            <Trouble {...pokemon} />
          </p>
          <HpGauge {...pokemon} />
          <Experience {...sheet} />
        </div>
      )}
    </div>
  )
}
