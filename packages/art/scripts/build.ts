import { mkdirSync, writeFileSync } from 'node:fs'
import { encode } from 'fast-png'
import { ATLASES } from '../../../assets/art/frames.ts'
import { drawIcon } from '../../../assets/art/icon.ts'
import type { Bitmap } from '../src/bitmap.ts'
import { COLOR_TABLE, pack, toIndices } from '../src/pack.ts'

const DIST = new URL('../dist/', import.meta.url)

function writePng(name: string, bitmap: Bitmap): void {
  const { width, height } = bitmap
  const image = { width, height, data: toIndices(bitmap), channels: 1, palette: COLOR_TABLE }
  writeFileSync(new URL(name, DIST), encode(image, { zlib: { level: 9 } }))
}

mkdirSync(DIST, { recursive: true })
for (const [name, draw] of Object.entries(ATLASES)) {
  const { sheet, table } = pack(draw())
  writePng(`${name}.png`, sheet)
  writeFileSync(new URL(`${name}.json`, DIST), JSON.stringify(table))
}
for (const size of [192, 512]) writePng(`icon-${size}.png`, drawIcon(size))
