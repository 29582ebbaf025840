import type { Cell, Direction, Rect } from '@tallgrass/areas'
import type { Sheet } from '@tallgrass/overworld'

const ROWS: readonly Direction[] = ['south', 'west', 'east', 'north']
/** Three columns are a step, standing, and the other step. */
const WALK_OF_THREE = [1, 0, 1, 2]
const FRAME_MS = 200

/** The column and row of an author's sheet to show. `step` counts a walk, and 0 stands still. */
export function frameIn(sheet: Sheet, facing: Direction, step: number, ms: number): Cell {
  const { columns = 1, rows = 1 } = sheet
  if (rows !== 4) return { x: Math.floor(ms / FRAME_MS) % columns, y: 0 }
  return { x: columns === 3 ? WALK_OF_THREE[step % 4] : step % columns, y: ROWS.indexOf(facing) }
}

/** A built-in figure is 48 pixels wide, and its head and shoulders take 32. */
const HEAD_SHARE = 2 / 3

/** What dialogue shows of a portrait: the head of one that is taller than wide, and else all of it. */
export function headIn({ width, height }: Pick<Rect, 'width' | 'height'>): Rect {
  if (height <= width) return { x: 0, y: 0, width, height }
  const side = Math.ceil(width * HEAD_SHARE)
  return { x: Math.floor((width - side) / 2), y: 0, width: side, height: side }
}
