import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { Showcase } from '../browsing/showcase.tsx'

export function PokemonShowcase({
  pokemon,
  note,
}: {
  pokemon?: PokemonView
  note?: string
}): JSX.Element {
  const hatched = pokemon?.egg ? undefined : pokemon
  return (
    <Showcase
      picture={pokemon && <PokemonPicture {...pokemon} large />}
      name={pokemon?.name}
      figure={hatched && `Lv ${hatched.level}`}
      elements={hatched?.elements}
    >
      <small class="caption-note">
        {[hatched?.shiny && 'Shiny', note].filter(Boolean).join('. ')}
      </small>
    </Showcase>
  )
}
