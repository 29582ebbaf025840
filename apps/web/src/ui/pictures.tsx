import type { Sprite } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { stage } from '../media.ts'
import {
  type Appearance,
  andInUsualColours,
  animatedSpriteUrl,
  drawnFigureUrl,
  EGG_URL,
  itemIconUrl,
  smallSpriteUrl,
} from '../stage/sprite-urls.ts'
import { Icon } from './icons.tsx'
import { useFetchedPicture } from './use-fetched-picture.ts'

interface PictureProps extends Appearance {
  egg?: boolean
  large?: boolean
}

/** Those that the game itself has, the best first. */
function ownPictures({ egg, large, ...pokemon }: PictureProps): { kind: string; url?: string }[] {
  if (egg) return [{ kind: 'small', url: EGG_URL }]
  return andInUsualColours(pokemon).map((one) => {
    const url = large ? animatedSpriteUrl('front', one) : undefined
    return url
      ? { kind: 'front', url }
      : { kind: 'small', url: smallSpriteUrl(one.species, one.form, one.shiny) }
  })
}

/** A Pokémon's picture; a drawn figure stands in for one that is missing or fails to load. */
export function PokemonPicture(props: PictureProps): JSX.Element {
  const { species, egg, large = false } = props
  const [failed, setFailed] = useState<readonly string[]>([])
  const fetched = useFetchedPicture(egg ? undefined : props, large)
  const own = ownPictures(props).find(({ url }) => url && !failed.includes(url))
  return (
    <span class={`pokemon ${large ? 'large' : 'icon'}`}>
      <img
        class={fetched ? 'fetched' : (own?.kind ?? 'drawn')}
        alt=""
        src={fetched ?? own?.url ?? drawnFigureUrl(species)}
        onError={() => own?.url && setFailed([...failed, own.url])}
      />
    </span>
  )
}

/** An item without a picture, or whose picture fails to load, shows as a bag. */
export function ItemIcon({ item, sprite }: { item: string; sprite?: Sprite }): JSX.Element {
  const [failed, setFailed] = useState<string>()
  if (typeof sprite === 'object' && 'species' in sprite) return <PokemonPicture {...sprite} />
  const url = sprite ? stage.graphics?.atlas.standing(sprite) : itemIconUrl(item)
  if (url && url !== failed)
    return <img class="item-icon" alt="" src={url} onError={() => setFailed(url)} />
  return (
    <span class="item-icon">
      <Icon name="bag" />
    </span>
  )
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
