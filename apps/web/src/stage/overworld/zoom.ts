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

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b)
}

export function zoomFor(tileWidth: number, { width, height, device = 1 }: Layout): Zoom {
  const usual = TILE * device
  const largest = Math.max(2 * usual, (Math.min(width, height) * device) / FEWEST_CELLS)
  let magnified = Math.ceil(usual / tileWidth)
  while (magnified * tileWidth > largest) magnified /= 2
  return {
    world: (magnified * tileWidth) / usual,
    resolution: magnified < 1 ? device : device / greatestDivisor(device, magnified),
    detail: Math.min(1, magnified),
  }
}
