import type { Cell } from '@tallgrass/areas'
import type { Layout } from '../scene.ts'
import { TILE } from './land.ts'

/** How an area is shown so that each pixel of its tiles is a whole number of the screen's. */
export interface Zoom {
  /** Logical pixels to one of the world, in which a tile is always `TILE` wide. */
  readonly world: number
  /** The canvas's pixels to a logical one: as few as will do, so often less than one. */
  readonly resolution: number
  /** The share of a tile's pixels that can be shown: below 1 only for huge tiles. */
  readonly detail: number
}

/** Classic's plots are four tiles wide, and are shown at the stage's own scale. */
export const PLOT_ZOOM: Zoom = { world: 1, resolution: 1, detail: 1 }

/** A screen shows about this many cells, whatever its shape. */
const CELLS_SHOWN = 24 * 14
const CELLS_ACROSS = { fewest: 5, wanted: 10 }
/** The share of the field's height that a room may take, which leaves some for the dialogue. */
const ROOM_SHARE = 0.85
const ROOM_ENLARGEMENT = 1.5

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b)
}

/** Device pixels to a cell of the built-in art. A `room` of so many cells is shown larger, if it fits. */
function wantedCell({ width, height, free, device = 1 }: Layout, room?: Cell): number {
  const times = (cell: number): number => (cell * device) / TILE
  const close = Math.min(
    Math.round(times(Math.sqrt((width * height) / CELLS_SHOWN))),
    Math.floor(times(Math.min(width, height) / CELLS_ACROSS.wanted)),
  )
  const whole = room ? times(Math.min(free.width / room.x, (free.height * ROOM_SHARE) / room.y)) : 0
  return TILE * Math.max(1, close, Math.floor(Math.min(whole, close * ROOM_ENLARGEMENT)))
}

export function zoomFor(tileWidth: number, layout: Layout, room?: Cell): Zoom {
  const { width, height, device = 1 } = layout
  const wanted = wantedCell(layout, room)
  const largest = Math.max(wanted, (Math.min(width, height) * device) / CELLS_ACROSS.fewest)
  let magnified = Math.max(1, Math.round(wanted / tileWidth))
  while (magnified * tileWidth > largest) magnified /= 2
  const figurePixel = (magnified * tileWidth) / TILE
  const isWhole = magnified >= 1 && Number.isInteger(figurePixel)
  return {
    world: figurePixel / device,
    resolution: device / (isWhole ? greatestDivisor(figurePixel, magnified) : 1),
    detail: Math.min(1, magnified),
  }
}
