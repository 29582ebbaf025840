import type { ElementName } from '@tallgrass/pokemon'
import type { ComponentChildren, JSX } from 'preact'
import { TypeTag } from '../../ui/widgets.tsx'
import './showcase.css'

interface ShowcaseProps {
  picture?: JSX.Element
  name?: string
  /** A level or a number, beside the name. */
  figure?: string
  elements?: readonly ElementName[]
  children?: ComponentChildren
}

/** One Pokémon on a stand in the colour of its type, above its name. */
export function Showcase({
  picture,
  name,
  figure,
  elements = [],
  children,
}: ShowcaseProps): JSX.Element {
  return (
    <div class="panel showcase">
      <div class={`stand type-${elements[0]?.toLowerCase()}`}>{picture}</div>
      <div class="caption">
        <bdi class="caption-name">{name}</bdi>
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
