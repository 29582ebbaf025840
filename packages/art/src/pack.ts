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

/** A PNG lists its see-through colours first. */
const KEYS = [CLEAR, ...Object.keys(PALETTE).sort((a, b) => PALETTE[b].length - PALETTE[a].length)]

/** Red, green, blue and alpha of `#rrggbb` or `#rrggbbaa`. */
export function channelsOf(color: string): number[] {
  const digits = color.slice(1).padEnd(8, 'f')
  return [0, 2, 4, 6].map((at) => Number.parseInt(digits.slice(at, at + 2), 16))
}

/** Red, green, blue and alpha for each number that `toIndices` gives. */
export const COLOR_TABLE: number[][] = KEYS.map((key) => channelsOf(PALETTE[key] ?? '#00000000'))

/** One byte a pixel: its place in `COLOR_TABLE`. */
export function toIndices(bitmap: Bitmap): Uint8Array {
  return new Uint8Array(bitmap.width * bitmap.height).map((_, at) => {
    const x = at % bitmap.width
    const y = Math.floor(at / bitmap.width)
    const index = KEYS.indexOf(bitmap.at(x, y))
    if (index < 0) throw new Error(`"${bitmap.at(x, y)}" at ${x}, ${y} is not in the palette.`)
    return index
  })
}
