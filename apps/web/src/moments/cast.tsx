// What stands on the theatre's floor, and the words under it.
import type { Sprite } from '@tallgrass/engine'
import type { PokemonView } from '@tallgrass/pokemon'
import type { ComponentChildren, JSX } from 'preact'
import { PokemonPicture, Portrait } from '../ui/pictures.tsx'
import { TypeTag } from '../ui/widgets.tsx'

interface SpotProps {
  x: number
  y: number
  /** A figure that is `unseen` is on the page already, so that its picture has come when it is needed. */
  look?: 'plain' | 'light' | 'dark' | 'unseen'
}

function Spot({
  x,
  y,
  look = 'plain',
  children,
}: SpotProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="spot" data-look={look} style={{ '--x': Math.round(x), '--y': Math.round(y) }}>
      {children}
    </div>
  )
}

export function Creature({ pokemon, ...spot }: SpotProps & { pokemon: PokemonView }): JSX.Element {
  return (
    <Spot {...spot}>
      <PokemonPicture {...pokemon} large />
    </Spot>
  )
}

export function Person({ sprite, ...spot }: SpotProps & { sprite: Sprite }): JSX.Element {
  return (
    <Spot {...spot}>
      <Portrait sprite={sprite} standing />
    </Spot>
  )
}

export function Caption({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="panel caption">{children}</p>
}

export function Name({ children }: { children: string }): JSX.Element {
  return <bdi class="headline">{children}</bdi>
}

export function Types({ pokemon }: { pokemon: PokemonView }): JSX.Element {
  return (
    <span class="types">
      {pokemon.elements.map((element) => (
        <TypeTag key={element} element={element} />
      ))}
    </span>
  )
}
