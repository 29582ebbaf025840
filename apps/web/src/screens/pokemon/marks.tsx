// The small signs that go with a Pokémon on its card and in its summary.
import { Bitmap, strip } from '@tallgrass/art/bitmap'
import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { AilmentBadge } from '../../battle/marks.tsx'
import { PixelArt } from '../../ui/pixel-art.tsx'
import { HpBar } from '../../ui/widgets.tsx'
import './pokemon.css'

const [MALE, FEMALE, SHINY] = strip(`
  ...bbbb ..rrr.. ...y...
  .....bb .r...r. ...y...
  .bbbb.b .r...r. ..yYy..
  b...b.b ..rrr.. yyYwYyy
  b...b.. ...r... ..yYy..
  b...b.. ..rrr.. ...y...
  .bbb... ...r... ...y...
`).map((drawing) => new Bitmap(7, 7).stamp(drawing, 0, 0))

function Mark({ picture, label }: { picture: Bitmap; label: string }): JSX.Element {
  return (
    <span class="mark" role="img" aria-label={label}>
      <PixelArt picture={picture} />
    </span>
  )
}

export function PokemonName({ name, gender, shiny, egg }: PokemonView): JSX.Element {
  return (
    <span class="pokemon-name">
      <bdi>{name}</bdi>
      {!egg && (
        <span class="marks">
          {gender === 'M' && <Mark picture={MALE} label="male" />}
          {gender === 'F' && <Mark picture={FEMALE} label="female" />}
          {shiny && <Mark picture={SHINY} label="shiny" />}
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
  return `type-${egg ? 'normal' : elements[0]?.toLowerCase()}`
}
