import type { Sprite } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { stage } from '../media.ts'
import {
  animatedSpriteUrl,
  drawnFigureUrl,
  EGG_URL,
  itemIconUrl,
  smallSpriteUrl,
} from '../stage/sprite-urls.ts'

/** A Pokémon's picture; a drawn figure stands in for one that is missing or fails to load. */
export function PokemonPicture({
  species,
  form,
  egg,
  large,
}: {
  species: number
  form?: string
  egg?: boolean
  large?: boolean
}): JSX.Element {
  const [failed, setFailed] = useState<string>()
  const front = large && !egg ? animatedSpriteUrl('front', species, form) : undefined
  const wanted = egg ? EGG_URL : (front ?? smallSpriteUrl(species, form))
  const url = wanted === failed ? undefined : wanted
  const source = !url ? 'drawn' : front ? 'front' : 'small'
  return (
    <span class={`pokemon ${large ? 'large' : 'icon'}`}>
      <img
        class={source}
        alt=""
        src={url ?? drawnFigureUrl(species)}
        onError={() => setFailed(wanted)}
      />
    </span>
  )
}

export function ItemIcon({ item, sprite }: { item: string; sprite?: Sprite }): JSX.Element | null {
  if (typeof sprite === 'object' && 'species' in sprite) return <PokemonPicture {...sprite} />
  const url = sprite ? stage.graphics?.atlas.standing(sprite) : itemIconUrl(item)
  return url ? (
    <img
      class="item-icon"
      alt=""
      src={url}
      onError={(event) => {
        event.currentTarget.hidden = true
      }}
    />
  ) : null
}

export function Portrait({
  sprite,
  standing,
}: {
  sprite: Sprite
  standing: boolean
}): JSX.Element | null {
  if (typeof sprite === 'object' && 'species' in sprite) return <PokemonPicture {...sprite} large />
  const url = stage.graphics?.atlas[standing ? 'standing' : 'portrait'](sprite)
  return url ? <img class="figure" alt="" src={url} /> : null
}
