import type { Cell } from '@tallgrass/areas'
import type { Layout } from '../scene.ts'
import { TILE } from './land.ts'

/** How an area is shown so that each pixel of its tiles is a whole number of the screen's. */
export interface Zoom {
  /** Logical pixels to one of the world, in which a tile is always `TILE` wide. */
  readonly world: number
  /** The canvas's pixels to a logical one. */
  readonly resolution: number
  /** The share of a tile's pixels that can be shown: below 1 only for huge tiles. */
  readonly detail: number
}

const FEWEST_CELLS = 5
/** The cells that a close view shows at least, along the screen's longer and shorter sides. */
const CLOSE = { long: 24, short: 14 }
/** The share of the field's height that a room may take, which leaves some for the dialogue. */
const ROOM_SHARE = 0.8

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b)
}

/** A `room` of so many cells is shown up to twice as large, if all of it then fits. */
export function zoomFor(tileWidth: number, layout: Layout, room?: Cell, isClose = false): Zoom {
  const { width, height, free, device = 1 } = layout
  const usual = TILE * device
  const largest = Math.max(2 * usual, (Math.min(width, height) * device) / FEWEST_CELLS)
  let magnified = Math.ceil(usual / tileWidth)
  while (magnified * tileWidth > largest) magnified /= 2
  const enlargeTo = (...cells: number[]): void => {
    magnified = Math.max(magnified, Math.floor((Math.min(...cells, 2 * TILE) * device) / tileWidth))
  }
  if (room) enlargeTo(free.width / room.x, (free.height * ROOM_SHARE) / room.y)
  if (isClose)
    enlargeTo(Math.max(width, height) / CLOSE.long, Math.min(width, height) / CLOSE.short)
  return {
    world: (magnified * tileWidth) / usual,
    resolution: magnified < 1 ? device : device / greatestDivisor(device, magnified),
    detail: Math.min(1, magnified),
  }
}
