// A tileset with the property `tallgrass` shows the game's own art, which the game draws for itself.
import type { JsonObject } from '../area/area.ts'
import { FOOTPRINTS } from '../area/decor.ts'
import { MAP, parseDocument } from './documents.ts'
import type { TiledLayer, TiledMap, TiledTileset } from './format.ts'
import type { MapObject } from './objects.ts'
import { type AreaOptions, Source } from './source.ts'
import { type LoadedTileset, MAX_TILESETS, tilesetLoader } from './tilesets.ts'

export function isBuiltIn(tileset: TiledTileset | undefined): boolean {
  return tileset?.properties.tallgrass === true
}

/** A map that neither holds such a tileset nor names a `.tsj` file is spared a second parsing. */
export function usesBuiltInArt(text: string, options: AreaOptions): boolean {
  if (!/"tallgrass"|\.tsj"/.test(text)) return false
  const { tilesets } = parseDocument(text, options.file, MAP)
  const load = tilesetLoader(new Source(options))
  const entries = tilesets.slice(0, MAX_TILESETS)
  return entries.some((entry) => isBuiltIn(load('', entry).contents?.tileset))
}

function hasImage({ type, layers }: TiledLayer): boolean {
  return type === 'imagelayer' || layers.some(hasImage)
}

/** Whether a map has pictures of its own, beside which the built-in terrain is drawn as Tiled shows it. */
export function mixesArt({ layers }: TiledMap, tilesets: readonly LoadedTileset[]): boolean {
  return layers.some(hasImage) || tilesets.some(({ contents }) => !isBuiltIn(contents?.tileset))
}

/** A site that is made from a piece of decor is that building's door. */
export function propertiesOfSite({ properties, tile }: MapObject, kind: string): JsonObject {
  const { sprite, building } = properties
  const isDecor = isBuiltIn(tile?.tileset) && Object.hasOwn(FOOTPRINTS, `${sprite}`)
  if (!isDecor || building || kind.toLowerCase() === 'decor') return properties
  return { ...properties, building: sprite, sprite: 'door' }
}
