import { deflateSync, Inflate } from 'fflate'
import { fromBase64, toBase64 } from '../reading/base64.ts'
import { inflateWithin } from '../reading/inflate.ts'
import type { TileLayer } from './artwork.ts'
import { LIMITS } from './limits.ts'

/** The top bits of a tile id. Flip diagonally (swap x and y) first, then the other two. */
export const FLIP = { horizontal: 0x80000000, vertical: 0x40000000, diagonal: 0x20000000 } as const

/** Masks the flip bits off a tile id. What is left is 0 for an empty cell. */
export const TILE_ID = 0x0fffffff

/** Packs a layer's tile ids, row by row, into the text of `TileLayer.data`. */
export function packLayer(tiles: Uint32Array): string {
  const view = new DataView(new ArrayBuffer(tiles.length * 4))
  for (let at = 0; at < tiles.length; at++) view.setUint32(at * 4, tiles[at], true)
  return toBase64(deflateSync(new Uint8Array(view.buffer)))
}

/** A layer's tile ids, row by row. Throws if the data is damaged or larger than any area. */
export function unpackLayer(layer: Pick<TileLayer, 'data'>): Uint32Array {
  try {
    return tilesOfBytes(inflateWithin(Inflate, fromBase64(layer.data), LIMITS.side ** 2 * 4))
  } catch (cause) {
    throw new Error('The tiles of a layer are damaged or larger than any area.', { cause })
  }
}

/** Reads little-endian 32-bit tile ids. */
export function tilesOfBytes(bytes: Uint8Array): Uint32Array {
  if (bytes.length % 4 !== 0) throw new RangeError('The last tile id is cut off.')
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const tiles = new Uint32Array(bytes.length / 4)
  for (let at = 0; at < tiles.length; at++) tiles[at] = view.getUint32(at * 4, true)
  return tiles
}
