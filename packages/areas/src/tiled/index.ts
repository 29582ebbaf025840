import { isLikeDrawn } from '../drawn/like-drawn.ts'
import { readDrawn } from '../drawn/read-drawn.ts'
import { readGrid } from '../grid/read-grid.ts'
import type { Layout } from '../layout/layout.ts'
import { readAlone } from '../layout/lone-layout.ts'
import { tidyLayout } from '../layout/tidy-layout.ts'
import { decodeText } from '../reading/decode-text.ts'
import { FileError } from '../reading/file-error.ts'
import type { Reading } from '../reading/reading.ts'
import { usesBuiltInArt } from './built-in-art.ts'
import { readTiledLayout } from './read-layout.ts'
import { readTiled } from './read-tiled.ts'
import type { AreaOptions } from './source.ts'

export { PLAIN_CLASSES } from '../layout/layout.ts'
export { type Settled, settleLayout } from '../layout/settle-layout.ts'
export type { AreaOptions, Layout }

/** XML or JSON. A grid's title may be in brackets too, as in `[Area 1]` or `<Cave>`. */
const MARKUP =
  /^\s*(<[?!]|<(map|tileset|template|svg|html)\b|<[^>]*=|<[^>]*>\s*<|\{\s*("|\}|$)|\[\s*([[\]{"]|[\d.]+\s*,|$))/

function layoutOf(text: string, options: AreaOptions): Layout {
  const isTiled = /^\s*(<[?!a-z]|\{)/i.test(text)
  const layout = isTiled ? readTiledLayout(text, options) : readDrawn(text, options.file)
  return tidyLayout(layout, options.types)
}

/** Whatever reads as a grid is one, whatever its file is called. */
function readText(text: string, options: AreaOptions): Reading {
  try {
    return readGrid(text, options)
  } catch (error) {
    if (!(error instanceof FileError) || !isLikeDrawn(text)) throw error
    return readAlone(layoutOf(text, options), options.types)
  }
}

/** Reads a letter grid, a drawn map or a Tiled map, whichever the bytes hold, or throws a `FileError`. */
export function readArea(bytes: Uint8Array, options: AreaOptions): Reading {
  const text = decodeText(bytes, options.file)
  if (!MARKUP.test(text)) return readText(text, options)
  if (!usesBuiltInArt(text, options)) return readTiled(text, options)
  return readAlone(layoutOf(text, options), options.types)
}

/** Reads a campaign's drawn or Tiled map, whichever the bytes hold, or throws a `FileError`. */
export function readLayout(bytes: Uint8Array, options: AreaOptions): Layout {
  return layoutOf(decodeText(bytes, options.file), options)
}
