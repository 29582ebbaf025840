import { mkdirSync, writeFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { drawFrames } from '../../../assets/art/frames.ts'
import { drawIcon } from '../../../assets/art/icon.ts'
import type { Bitmap } from '../src/bitmap.ts'
import { pack, toRgba } from '../src/pack.ts'

const DIST = new URL('../dist/', import.meta.url)

function writePng(name: string, bitmap: Bitmap): void {
  const png = new PNG({ width: bitmap.width, height: bitmap.height })
  png.data = Buffer.from(toRgba(bitmap))
  // Flat colours compress best unfiltered, and with deflate's ordinary matching.
  writeFileSync(new URL(name, DIST), PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 }))
}

const { sheet, table } = pack(drawFrames())
mkdirSync(DIST, { recursive: true })
writePng('atlas.png', sheet)
for (const size of [192, 512]) writePng(`icon-${size}.png`, drawIcon(size))
writeFileSync(new URL('atlas.json', DIST), JSON.stringify(table))
