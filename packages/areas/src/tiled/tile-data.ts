import { Gunzip, Unzlib } from 'fflate'
import { tilesOfBytes } from '../area/layers.ts'
import { fromBase64 } from '../reading/base64.ts'
import type { FileError } from '../reading/file-error.ts'
import { inflateWithin, OverflowError } from '../reading/inflate.ts'
import { quoted } from '../reading/printable.ts'
import type { TiledChunk, TiledLayer } from './format.ts'
import type { Source } from './source.ts'
import { unzstdWithin } from './zstd.ts'

type Refuse = (reason: string) => FileError

const DECOMPRESSORS = new Map<string, (bytes: Uint8Array, limit: number) => Uint8Array>([
  ['', (bytes) => bytes],
  ['zlib', (bytes, limit) => inflateWithin(Unzlib, bytes, limit)],
  ['gzip', (bytes, limit) => inflateWithin(Gunzip, bytes, limit)],
  ['zstd', unzstdWithin],
])

/** The tile ids of one chunk of a layer, whose size has been checked against the limits. */
export function decodeChunk(source: Source, layer: TiledLayer, chunk: TiledChunk): Uint32Array {
  const { data, width, height } = chunk
  const { encoding = 'base64', compression = '' } = layer
  const count = width * height
  const refuse: Refuse = (reason) =>
    source.refusal(`the layer ${quoted(layer.name)} ${reason}. Save it again from Tiled.`, layer)

  let ids: ArrayLike<unknown>
  if (typeof data !== 'string') ids = data
  else if (encoding === 'csv') ids = csvIds(data, count)
  else if (encoding === 'base64') ids = binaryIds(data, compression, count, refuse)
  else throw refuse(`has the unknown encoding ${quoted(encoding)}`)

  if (ids.length !== count) {
    const held = ids.length > count ? `more than ${count}` : ids.length
    throw refuse(`holds ${held} cells, but its size is ${width} x ${height}`)
  }
  if (ids instanceof Uint32Array) return ids
  const tiles = new Uint32Array(count)
  for (let at = 0; at < count; at++) {
    const id = ids[at]
    if (typeof id !== 'number' || id !== id >>> 0) {
      const cell = `row ${chunk.y + Math.floor(at / width)}, column ${chunk.x + (at % width)}`
      throw refuse(`has something other than a tile id at ${cell}`)
    }
    tiles[at] = id
  }
  return tiles
}

function csvIds(text: string, count: number): number[] {
  const fields = text
    .trim()
    .replace(/,$/, '')
    .split(',', count + 1)
  return fields.map((field) => (/^\d+$/.test(field.trim()) ? Number(field) : Number.NaN))
}

function binaryIds(text: string, compression: string, count: number, refuse: Refuse): Uint32Array {
  const decompress = DECOMPRESSORS.get(compression)
  if (!decompress) throw refuse(`has the unknown compression ${quoted(compression)}`)
  try {
    return tilesOfBytes(decompress(fromBase64(text), count * 4))
  } catch (error) {
    if (!(error instanceof OverflowError))
      throw refuse(`has damaged ${compression || 'base64'} data`)
    throw refuse(`has ${compression} data that inflates past the limit of its ${count} cells`)
  }
}
