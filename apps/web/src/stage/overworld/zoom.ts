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
/** The share of the field's height that a room may take, which leaves some for the dialogue. */
const ROOM_SHARE = 0.8

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b)
}

/** A `room` of so many cells is shown up to twice as large, if all of it then fits. */
export function zoomFor(tileWidth: number, layout: Layout, room?: Cell): Zoom {
  const { width, height, free, device = 1 } = layout
  const usual = TILE * device
  const largest = Math.max(2 * usual, (Math.min(width, height) * device) / FEWEST_CELLS)
  let magnified = Math.ceil(usual / tileWidth)
  while (magnified * tileWidth > largest) magnified /= 2
  if (room) {
    const cell = Math.min(free.width / room.x, (free.height * ROOM_SHARE) / room.y, 2 * TILE)
    magnified = Math.max(magnified, Math.floor((cell * device) / tileWidth))
  }
  return {
    world: (magnified * tileWidth) / usual,
    resolution: magnified < 1 ? device : device / greatestDivisor(device, magnified),
    detail: Math.min(1, magnified),
  }
}
