import { readGrid } from '../grid/read-grid.ts'
import { decodeText } from '../reading/decode-text.ts'
import type { Reading } from '../reading/reading.ts'
import { readTiled } from './read-tiled.ts'
import type { AreaOptions } from './source.ts'

export type { AreaOptions }

/** XML or JSON. A grid's title may be in brackets too, as in `[Area 1]` or `<Cave>`. */
const MARKUP =
  /^\s*(<[?!]|<(map|tileset|template|svg|html)\b|<[^>]*=|<[^>]*>\s*<|\{\s*("|\}|$)|\[\s*([[\]{"]|[\d.]+\s*,|$))/

/** Reads a letter grid or a Tiled map, whichever the bytes hold, or throws a `FileError`. */
export function readArea(bytes: Uint8Array, options: AreaOptions): Reading {
  const text = decodeText(bytes, options.file)
  return MARKUP.test(text) ? readTiled(text, options) : readGrid(text, options)
}
