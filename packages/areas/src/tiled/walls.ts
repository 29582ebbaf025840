import type { Rect } from '../area/area.ts'
import type { Source } from './source.ts'

/** A few bytes can describe an outline that crosses the map a million times. */
const MOST_STEPS = 4_000_000

/**
 * Collects blocked rectangles, in the map's own cells. Only their corners are noted, and summed
 * once at the end, so a huge rectangle costs no more than one tile.
 */
export class Walls {
  readonly #source: Source
  readonly #bounds: Rect
  readonly #corners: Int32Array[]
  #steps = 0

  constructor(source: Source, bounds: Rect) {
    this.#source = source
    this.#bounds = bounds
    this.#corners = Array.from(
      { length: bounds.height + 1 },
      () => new Int32Array(bounds.width + 1),
    )
  }

  /** Counts the work of tracing shapes, before it is done. */
  readonly spend = (steps: number): void => {
    this.#steps += steps
    if (this.#steps <= MOST_STEPS) return
    const reason = `the outlines of the map's shapes pass the limit of ${MOST_STEPS} cells in all.`
    throw this.#source.refusal(`${reason} Use fewer or simpler shapes.`)
  }

  block({ x, y, width, height }: Rect): void {
    const bounds = this.#bounds
    const left = Math.max(0, x - bounds.x)
    const top = Math.max(0, y - bounds.y)
    const right = Math.min(bounds.width, x - bounds.x + width)
    const bottom = Math.min(bounds.height, y - bounds.y + height)
    if (left >= right || top >= bottom) return
    this.#corners[top][left]++
    this.#corners[top][right]--
    this.#corners[bottom][left]--
    this.#corners[bottom][right]++
  }

  /** The rows of `Area.terrain`. */
  terrain(): string[] {
    const columns = new Int32Array(this.#bounds.width)
    return this.#corners.slice(0, -1).map((corners) => {
      let row = ''
      let depth = 0
      for (let x = 0; x < columns.length; x++) {
        columns[x] += corners[x]
        depth += columns[x]
        row += depth > 0 ? 'X' : '.'
      }
      return row
    })
  }
}
