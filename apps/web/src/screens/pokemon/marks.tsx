// The small signs that go with a Pokémon on its card and in its summary.
import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { AilmentBadge, Mark } from '../../battle/marks.tsx'
import { HpBar } from '../../ui/widgets.tsx'
import './pokemon.css'

export function PokemonName({ name, gender, shiny, egg }: PokemonView): JSX.Element {
  return (
    <span class="pokemon-name">
      <bdi>{name}</bdi>
      {!egg && (
        <span class="marks">
          {gender === 'M' && <Mark name="male" label="male" />}
          {gender === 'F' && <Mark name="female" label="female" />}
          {shiny && <Mark name="shiny" label="shiny" />}
        </span>
      )}
    </span>
  )
}

export function troubleOf({ hp, egg, ailment }: PokemonView): string | undefined {
  return hp === 0 && !egg ? 'fainted' : ailment
}

export function Trouble(pokemon: PokemonView): JSX.Element | null {
  const trouble = troubleOf(pokemon)
  if (trouble === 'fainted') return <span class="tag fainted-tag">fainted</span>
  return trouble ? <AilmentBadge ailment={trouble} /> : null
}

export function HpGauge({ hp, max }: PokemonView): JSX.Element {
  return (
    <span class="gauge">
      <span class="gauge-name">HP</span>
      <HpBar hp={hp} max={max} />
      <span class="gauge-figure">
        {hp}/{max}
      </span>
    </span>
  )
}

/** The class that gives `--type` the colour of its first type. An egg keeps that to itself. */
export function typeClassOf({ elements, egg }: Pick<PokemonView, 'elements' | 'egg'>): string {
  return `type-${egg ? 'egg' : elements[0]?.toLowerCase()}`
}
