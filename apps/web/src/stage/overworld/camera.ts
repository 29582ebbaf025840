import type { Cell } from '@tallgrass/areas'
import type { Layout } from '../scene.ts'

/** How much of the surroundings shows past the edge of an area that scrolls. */
const BORDER = 16

function along(focus: number, length: number, freeStart: number, freeLength: number): number {
  if (length <= freeLength) return (length - freeLength) / 2 - freeStart
  const centred = focus - freeLength / 2
  return Math.max(-BORDER, Math.min(centred, length - freeLength + BORDER)) - freeStart
}

/** The point of the world at the canvas's top left corner. An area that fits is centred. */
export function cameraAt(focus: Cell, size: Cell, { free }: Layout, resolution = 1): Cell {
  const onPixel = (at: number): number => Math.round(at * resolution) / resolution
  return {
    x: onPixel(along(focus.x, size.x, free.x, free.width)),
    y: onPixel(along(focus.y, size.y, free.y, free.height)),
  }
}
