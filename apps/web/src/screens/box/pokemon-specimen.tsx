import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { Specimen } from '../browsing/specimen.tsx'
import { PokemonName } from '../pokemon/marks.tsx'

export function PokemonSpecimen({
  pokemon,
  note,
}: {
  pokemon?: PokemonView
  note?: string
}): JSX.Element {
  return (
    <Specimen
      pokemon={pokemon}
      name={pokemon && <PokemonName {...pokemon} />}
      figure={pokemon && !pokemon.egg ? `Lv ${pokemon.level}` : undefined}
    >
      <small class="caption-note">{note}</small>
    </Specimen>
  )
}
