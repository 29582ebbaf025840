import type { Cell, Rect } from '@tallgrass/areas'
import type { Layout } from '../scene.ts'

const WIDEST = 420
const TALLEST = 240

/** Where the action is. Its upper left and lower right are left clear for the HP plates. */
export function battleBox({ free }: Layout): Rect {
  const width = Math.floor(Math.min(free.width, WIDEST))
  const height = Math.floor(Math.min(free.height, TALLEST))
  return {
    x: Math.round(free.x + (free.width - width) / 2),
    y: Math.round(free.y + (free.height - height) / 2),
    width,
    height,
  }
}

/** The points that the near and the far side stand on. */
export function footings(layout: Layout): readonly [Cell, Cell] {
  const { x, y, width, height } = battleBox(layout)
  return [
    { x: x + Math.round(width * 0.25), y: y + height - 16 },
    { x: x + Math.round(width * 0.75), y: y + Math.round(height * 0.52) },
  ]
}
