import { useEffect, useState } from 'preact/hooks'
import { fetchSprite } from '../stage/fetched-sprites.ts'
import { halve } from '../stage/figures/halve.ts'
import { mayFetchSprites, offerToFetchSprites } from '../stage/sprite-source.ts'
import { type Appearance, smallSpriteUrl, sourceNameOf } from '../stage/sprite-urls.ts'

const URLS_KEPT = 256

const urls = new Map<string, string>()

async function load(key: string, pokemon: Appearance, isLarge: boolean): Promise<void> {
  const sprite = await fetchSprite('front', pokemon)
  if (!sprite) return
  if (urls.size >= URLS_KEPT) urls.delete(urls.keys().next().value as string)
  urls.set(key, (isLarge ? sprite.canvas : halve(sprite.canvas)).toDataURL())
}

/** The fetched sprite of one that has none here, as a data URL, from when it arrives. */
export function useFetchedPicture(
  pokemon: Appearance | undefined,
  isLarge: boolean,
): string | undefined {
  const isWanted = pokemon && (isLarge || !smallSpriteUrl(pokemon.species))
  const name = isWanted ? sourceNameOf(pokemon) : undefined
  const key = name && mayFetchSprites() ? `${name} ${!pokemon?.shiny} ${isLarge}` : undefined
  const [, setArrived] = useState<string>()
  useEffect(() => {
    if (name && isLarge) offerToFetchSprites()
    if (key && pokemon && !urls.has(key))
      void load(key, pokemon, isLarge).then(() => setArrived(key))
  }, [name, key])
  return key && urls.get(key)
}
