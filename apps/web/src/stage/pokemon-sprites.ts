import type { Texture } from 'pixi.js'
import { drawCreature } from './figures/draw-creature.ts'
import { loadPicture, trim } from './figures/pictures.ts'
import { elementsOf, smallSpriteUrl } from './sprite-urls.ts'
import { textureOf } from './texture-of.ts'

const SPRITES_KEPT = 128
const DRAWN_SIZE = 32

/** In order of last use, oldest first. */
const cache = new Map<string, Promise<Texture>>()

async function createSmallSprite(species: number, form?: string): Promise<Texture> {
  const picture = await loadPicture(smallSpriteUrl(species, form))
  return textureOf(
    picture ?? trim(drawCreature(species, elementsOf(species), DRAWN_SIZE).toCanvas()),
  )
}

/** A species' map sprite, or a drawn figure in its place. It is shared: do not destroy it. */
export function loadSmallSprite(species: number, form?: string): Promise<Texture> {
  const key = `${species} ${smallSpriteUrl(species, form)}`
  const sprite = cache.get(key) ?? createSmallSprite(species, form)
  cache.delete(key)
  cache.set(key, sprite)
  if (cache.size > SPRITES_KEPT) {
    const [[oldest, evicted]] = cache
    cache.delete(oldest)
    // Unloading frees the GPU's copy, yet leaves the texture usable by whoever still shows it.
    void evicted.then((texture) => texture.source.unload())
  }
  return sprite
}
