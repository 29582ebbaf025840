import { TILE_ID } from '../area/layers.ts'
import { holderOf } from '../area/placement.ts'
import { quotedPath } from '../reading/printable.ts'
import { openDocument, TILESET } from './documents.ts'
import type { TiledTile, TiledTileset } from './format.ts'
import { absence, resolvePath, type Source } from './source.ts'

/** A tileset's contents, wherever they were kept. */
export interface Contents {
  /** The file that its images are relative to. */
  readonly path: string
  readonly tileset: TiledTileset
  readonly tiles: ReadonlyMap<number, TiledTile>
}

/** A tileset as one map or template numbers it. Its contents are absent if its file is. */
export interface LoadedTileset {
  readonly firstId: number
  readonly contents?: Contents
}

export type TilesetLoader = (referrer: string, entry: TiledTileset) => LoadedTileset

export const MAX_TILESETS = 256

/** Loads one map's tilesets, each external file once. */
export function tilesetLoader(source: Source): TilesetLoader {
  const files = new Map<string, Contents | undefined>()
  return (referrer, entry) => {
    const firstId = entry.firstgid
    if (!entry.source) return { firstId, contents: contentsOf(referrer, entry) }
    const path = resolvePath(referrer, entry.source)
    if (path && !files.has(path)) {
      const tileset = openDocument(source, path, TILESET)
      files.set(path, tileset && contentsOf(path, tileset))
    }
    const contents = path ? files.get(path) : undefined
    if (!contents) {
      const name = `The tileset ${quotedPath(path ?? entry.source)}`
      source.notice(`${name} ${absence(path)}, so its tiles have no pictures or properties.`)
    }
    return { firstId, contents }
  }
}

export interface FoundTile {
  readonly tileset?: TiledTileset
  readonly tile?: TiledTile
}

/** A tile's tileset and own entry, given tilesets in ascending order. */
export function findTile(tilesets: readonly LoadedTileset[], tileWithFlips: number): FoundTile {
  const id = tileWithFlips & TILE_ID
  const { firstId = 0, contents } = holderOf(tilesets, id) ?? {}
  return { tileset: contents?.tileset, tile: contents?.tiles.get(id - firstId) }
}

function contentsOf(path: string, tileset: TiledTileset): Contents {
  return { path, tileset, tiles: new Map(tileset.tiles.map((tile) => [tile.id, tile])) }
}
