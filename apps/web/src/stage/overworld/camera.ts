import type { Cell } from '@tallgrass/areas'
import type { Layout } from '../scene.ts'

/** How much of the surroundings shows past the edge of an area that scrolls. */
const BORDER = 16

function along(focus: number, length: number, freeStart: number, freeLength: number): number {
  if (length <= freeLength) return Math.round((length - freeLength) / 2) - freeStart
  const centred = Math.round(focus - freeLength / 2)
  return Math.max(-BORDER, Math.min(centred, length - freeLength + BORDER)) - freeStart
}

/** The point of the world at the canvas's top left corner. An area that fits is centred. */
export function cameraAt(focus: Cell, size: Cell, { free }: Layout): Cell {
  return {
    x: along(focus.x, size.x, free.x, free.width),
    y: along(focus.y, size.y, free.y, free.height),
  }
}
