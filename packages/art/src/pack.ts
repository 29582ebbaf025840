import { Bitmap, CLEAR, type Frames } from './bitmap.ts'
import { PALETTE } from './palette.ts'

/** Where each frame lies in the atlas: x, y, width and height. */
export type FrameTable = Readonly<Record<string, readonly [number, number, number, number]>>

const SHEET_WIDTH = 512
/** Keeps a frame's neighbours from bleeding into it. */
const GAP = 1

/** Lays frames out on shelves, tallest first. */
export function pack(frames: Frames): { sheet: Bitmap; table: FrameTable } {
  const table: Record<string, FrameTable[string]> = {}
  const tallestFirst = Object.entries(frames).sort(([, a], [, b]) => b.height - a.height)
  let x = 0
  let y = 0
  let bottom = 0
  for (const [name, { width, height }] of tallestFirst) {
    if (x + width > SHEET_WIDTH) {
      x = 0
      y = bottom + GAP
    }
    table[name] = [x, y, width, height]
    x += width + GAP
    bottom = Math.max(bottom, y + height)
  }
  const sheet = new Bitmap(SHEET_WIDTH, bottom)
  for (const [name, frame] of tallestFirst) sheet.stamp(frame, table[name][0], table[name][1])
  return { sheet, table }
}

/** Four bytes a pixel: red, green, blue and alpha. */
export function toRgba(bitmap: Bitmap): Uint8Array {
  const bytes = new DataView(new ArrayBuffer(bitmap.width * bitmap.height * 4))
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++) {
      const key = bitmap.at(x, y)
      if (key === CLEAR) continue
      if (!PALETTE[key]) throw new Error(`"${key}" at ${x}, ${y} is not a colour of the palette.`)
      const color = Number.parseInt(PALETTE[key].slice(1).padEnd(8, 'f'), 16)
      bytes.setUint32((y * bitmap.width + x) * 4, color)
    }
  }
  return new Uint8Array(bytes.buffer)
}
