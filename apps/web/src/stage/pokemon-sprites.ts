import type { Texture } from 'pixi.js'
import { fetchSprite } from './fetched-sprites.ts'
import { drawCreature } from './figures/draw-creature.ts'
import { halve } from './figures/halve.ts'
import { loadPicture, trim } from './figures/pictures.ts'
import { mayFetchSprites } from './sprite-source.ts'
import { type Appearance, elementsOf, smallSpriteUrl, sourceNameOf } from './sprite-urls.ts'
import { textureOf } from './texture-of.ts'

const SPRITES_KEPT = 128
const DRAWN_SIZE = 32

/** Its picture is replaced when a better one arrives. */
export interface SmallSprite {
  texture?: Texture
}

/** In order of last use, oldest first. */
const cache = new Map<string, SmallSprite>()

async function load(sprite: SmallSprite, pokemon: Appearance): Promise<void> {
  const { species, form, shiny } = pokemon
  const url = smallSpriteUrl(species, form, shiny)
  const picture =
    (await loadPicture(url)) ?? (shiny && (await loadPicture(smallSpriteUrl(species, form))))
  sprite.texture = textureOf(
    picture || trim(drawCreature(species, elementsOf(species), DRAWN_SIZE).toCanvas()),
  )
  const fetched = url ? undefined : await fetchSprite('front', pokemon)
  if (!fetched) return
  sprite.texture.source.unload()
  sprite.texture = textureOf(halve(fetched.canvas))
}

/** A Pokémon's map sprite, or a drawn figure in its place. It is shared: do not destroy it. */
export function smallSpriteOf(pokemon: Appearance): SmallSprite {
  const { species, form, shiny } = pokemon
  const key =
    smallSpriteUrl(species, form, shiny) ?? `${sourceNameOf(pokemon)} ${shiny} ${mayFetchSprites()}`
  const sprite = cache.get(key) ?? {}
  if (!cache.delete(key)) void load(sprite, pokemon)
  cache.set(key, sprite)
  if (cache.size > SPRITES_KEPT) {
    const [[oldest, evicted]] = cache
    cache.delete(oldest)
    // Unloading frees the GPU's copy, yet leaves the texture usable by whoever still shows it.
    evicted.texture?.source.unload()
  }
  return sprite
}
