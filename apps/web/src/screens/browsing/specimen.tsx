import type { ComponentChildren, JSX } from 'preact'
import { TypeTag } from '../../ui/widgets.tsx'
import { type OnShow, Showcase } from '../pokemon/showcase.tsx'
import './specimen.css'

interface SpecimenProps {
  pokemon?: OnShow
  name?: ComponentChildren
  /** A level or a number, beside the types. */
  figure?: string
  isUnseen?: boolean
  children?: ComponentChildren
}

/** A panel with one Pokémon's picture, name and types. */
export function Specimen({
  pokemon,
  name,
  figure,
  isUnseen,
  children,
}: SpecimenProps): JSX.Element {
  const elements = pokemon && !pokemon.egg ? pokemon.elements : []
  return (
    <div class={`panel specimen ${isUnseen ? 'silhouette' : ''}`}>
      {pokemon ? <Showcase pokemon={pokemon} /> : <span />}
      <div class="caption">
        <p class="caption-name">{name}</p>
        <p class="caption-tags">
          {figure && <span class="caption-figure">{figure}</span>}
          {elements.map((element) => (
            <TypeTag key={element} element={element} />
          ))}
        </p>
        {children}
      </div>
    </div>
  )
}
