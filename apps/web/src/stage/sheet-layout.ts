import type { Cell, Direction } from '@tallgrass/areas'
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
