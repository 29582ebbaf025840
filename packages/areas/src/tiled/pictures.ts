import type { Artwork, TileAnimation, Tileset } from '../area/artwork.ts'
import { TILE_ID } from '../area/layers.ts'
import { tilesetOf } from '../area/placement.ts'
import { quoted } from '../reading/printable.ts'
import { isBuiltIn, mixesArt } from './built-in-art.ts'
import { blankTileset, cutTileset, transparency, UNCOUNTED } from './cut-tileset.ts'
import type { TiledLayer, TiledMap } from './format.ts'
import { type ImageLoader, imageLoader } from './images.ts'
import type { Source } from './source.ts'
import type { Contents, LoadedTileset } from './tilesets.ts'

const MAX_PICTURES = 4096
/** About what a frame of an animation takes in a save. */
const FRAME_BYTES = 32

/**
 * The area's tilesets. The map's own keep their ids. Image layers, and tilesets that only a
 * template names, get spare ones from the top down.
 */
export class Pictures {
  readonly #source: Source
  readonly #map: TiledMap
  readonly #load: ImageLoader
  readonly #tilesets: Tileset[] = []
  readonly #animations: TileAnimation[] = []
  readonly #firstIds = new Map<Contents | undefined, number>()
  readonly #uncounted = new Set<Tileset>()
  #lowestSpare = TILE_ID + 1
  #highestUsed = 0

  constructor(source: Source, map: TiledMap, tilesets: readonly LoadedTileset[]) {
    this.#source = source
    this.#map = map
    this.#load = imageLoader(source)
    const isMixed = mixesArt(map, tilesets)
    for (const [index, { firstId, contents }] of tilesets.entries()) {
      const end = tilesets[index + 1]?.firstId ?? TILE_ID + 1
      if (end === firstId) continue
      const isDrawn = !isBuiltIn(contents?.tileset) || (isMixed && contents?.tileset.image)
      const load = isDrawn ? this.#load : () => undefined
      const cut = contents ? cutTileset(map, contents, load) : [blankTileset(map)]
      this.#add(cut, firstId, end)
      if (contents) this.#register(contents, firstId, end)
    }
  }

  /** A tile's tileset, or a blank one if it has none. */
  at(tile: number): Tileset {
    return tilesetOf(this.#tilesets, tile) ?? blankTileset(this.#map)
  }

  /** Notes a tile of the map's own. Where nothing says how many a tileset has, their use does. */
  use(tile: number): void {
    this.#highestUsed = Math.max(this.#highestUsed, tile & TILE_ID)
  }

  /** The area's id for a tile of a template's tileset, with its flips. */
  renumber(tile: number, { firstId, contents }: LoadedTileset): number {
    const flips = tile - (tile & TILE_ID)
    const first = this.#firstIds.get(contents) ?? this.#adopt(contents)
    const id = first + (contents ? (tile & TILE_ID) - firstId : 0)
    if (id < this.#lowestSpare) this.use(id)
    return id >= first && id <= TILE_ID ? flips + id : 0
  }

  /** An image layer's picture, as a tileset of one tile. */
  addImage({ image: reference, name, transparentcolor }: TiledLayer): Tileset | undefined {
    const image = reference && this.#load('', reference, `the layer ${quoted(name)} is not drawn`)
    if (!image) return undefined
    const size = { count: 1, tileWidth: image.width, tileHeight: image.height }
    const picture = { ...blankTileset(this.#map), ...size, ...transparency(transparentcolor) }
    return this.at(this.#addSpare([{ ...picture, image: image.url }]))
  }

  finish(): Pick<Artwork, 'tilesets' | 'animations'> {
    const holders = new Map<string, number>()
    const tilesets = this.#tilesets.map((tileset): Tileset => {
      const { image, ...rest } = tileset
      const used = Math.max(0, this.#highestUsed + 1 - tileset.firstId)
      if (this.#uncounted.has(tileset)) return { ...tileset, count: Math.min(tileset.count, used) }
      if (!image) return tileset
      const imageOf = holders.get(image)
      if (imageOf) return { ...rest, imageOf }
      holders.set(image, tileset.firstId)
      return tileset
    })
    return { tilesets, ...(this.#animations.length > 0 && { animations: this.#animations }) }
  }

  #adopt(contents: Contents | undefined): number {
    const cut = contents ? cutTileset(this.#map, contents, this.#load) : [blankTileset(this.#map)]
    const end = this.#lowestSpare
    const counted = cut.map((each) => (each.count === UNCOUNTED ? { ...each, count: 1 } : each))
    const firstId = this.#addSpare(counted)
    this.#register(contents, firstId, end)
    return firstId
  }

  #addSpare(cut: readonly Tileset[]): number {
    const end = this.#lowestSpare
    this.#lowestSpare -= cut.reduce((most, each) => Math.max(most, each.firstId + each.count), 1)
    if (this.#lowestSpare < 1) {
      throw this.#source.refusal(`the tilesets pass the limit of ${TILE_ID} tiles. Use fewer.`)
    }
    this.#add(cut, this.#lowestSpare, end)
    return this.#lowestSpare
  }

  #add(cut: readonly Tileset[], offset: number, end: number): void {
    for (const each of cut) {
      const firstId = each.firstId + offset
      if (firstId >= end) continue
      const tileset = { ...each, firstId, count: Math.min(each.count, end - firstId) }
      if (each.count === UNCOUNTED) this.#uncounted.add(tileset)
      if (this.#tilesets.push(tileset) <= MAX_PICTURES) continue
      const reason = `the tilesets pass the limit of ${MAX_PICTURES} images. Use fewer.`
      throw this.#source.refusal(reason)
    }
    if (cut.length > 0) this.#tilesets.sort((a, b) => a.firstId - b.firstId)
  }

  #register(contents: Contents | undefined, firstId: number, end: number): void {
    this.#firstIds.set(contents, firstId)
    for (const { id, animation } of contents?.tiles.values() ?? []) {
      if (animation.length === 0 || firstId + id >= end) continue
      this.#source.spend('animations', animation.length * FRAME_BYTES)
      const frames = animation
        .map(({ tileid, duration }) => ({ id: firstId + tileid, ms: duration }))
        .filter((frame) => frame.id < end)
      if (frames.length > 0) this.#animations.push({ id: firstId + id, frames })
    }
  }
}
