import { readDrawn } from '../drawn/read-drawn.ts'
import { readGrid } from '../grid/read-grid.ts'
import type { Layout } from '../layout/layout.ts'
import { decodeText } from '../reading/decode-text.ts'
import type { Reading } from '../reading/reading.ts'
import { readTiledLayout } from './read-layout.ts'
import { readTiled } from './read-tiled.ts'
import type { AreaOptions } from './source.ts'

export { PLAIN_CLASSES } from '../layout/layout.ts'
export { type Settled, settleLayout } from '../layout/settle-layout.ts'
export type { AreaOptions, Layout }

/** XML or JSON. A grid's title may be in brackets too, as in `[Area 1]` or `<Cave>`. */
const MARKUP =
  /^\s*(<[?!]|<(map|tileset|template|svg|html)\b|<[^>]*=|<[^>]*>\s*<|\{\s*("|\}|$)|\[\s*([[\]{"]|[\d.]+\s*,|$))/

/** Reads a letter grid or a Tiled map, whichever the bytes hold, or throws a `FileError`. */
export function readArea(bytes: Uint8Array, options: AreaOptions): Reading {
  const text = decodeText(bytes, options.file)
  return MARKUP.test(text) ? readTiled(text, options) : readGrid(text, options)
}

/** Reads a campaign's drawn or Tiled map, whichever the bytes hold, or throws a `FileError`. */
export function readLayout(bytes: Uint8Array, options: AreaOptions): Layout {
  const text = decodeText(bytes, options.file)
  return /^\s*[<{]/.test(text) ? readTiledLayout(text, options) : readDrawn(text, options.file)
}
