import type { Cell, Rect } from '@tallgrass/areas'
import type { Layout } from '../scene.ts'

/** How much of the surroundings shows past the edge of an area that scrolls. */
const BORDER = 16
/** The room that a figure is given between itself and the heads-up display. */
const ELBOW_ROOM = 6

const FIGURE = { width: 16, height: 22 }

interface Span {
  readonly start: number
  readonly length: number
}

/** The box of a person whose feet are at a point of the world, in logical pixels from `corner`. */
export function figureAt(feet: Cell, scale: number, corner: Cell = { x: 0, y: 0 }): Rect {
  const [width, height] = [FIGURE.width * scale, FIGURE.height * scale]
  const [x, y] = [feet.x * scale - width / 2, feet.y * scale - height]
  return { x: x - corner.x, y: y - corner.y, width, height }
}

function along(figure: Span, area: number, canvas: number, free: Span): number {
  const centred = figure.start + (figure.length - canvas) / 2
  const wanted =
    area <= canvas
      ? (area - canvas) / 2
      : Math.max(-BORDER, Math.min(centred, area - canvas + BORDER))
  const kept =
    area <= free.length
      ? { start: 0, length: area }
      : { start: figure.start - ELBOW_ROOM, length: figure.length + 2 * ELBOW_ROOM }
  const least = kept.start + kept.length - free.start - free.length
  return Math.min(Math.max(wanted, least), kept.start - free.start)
}

/**
 * The point of the world at the canvas's top left corner. The area fills the canvas as far as it
 * can, but gives way so that the figure, or all of an area that fits, is in the free part.
 */
export function cameraAt(figure: Rect, size: Cell, layout: Layout, resolution = 1): Cell {
  const { free } = layout
  const onPixel = (at: number): number => Math.round(at * resolution) / resolution
  const across = ({ x, width }: Rect): Span => ({ start: x, length: width })
  const down = ({ y, height }: Rect): Span => ({ start: y, length: height })
  return {
    x: onPixel(along(across(figure), size.x, layout.width, across(free))),
    y: onPixel(along(down(figure), size.y, layout.height, down(free))),
  }
}
