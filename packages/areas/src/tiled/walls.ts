import type { Rect } from '../area.ts'

/**
 * Collects blocked rectangles, in the map's own cells. Only their corners are noted, and summed
 * once at the end, so a huge rectangle costs no more than one tile.
 */
export class Walls {
  readonly #bounds: Rect
  readonly #corners: Int32Array[]

  constructor(bounds: Rect) {
    this.#bounds = bounds
    this.#corners = Array.from(
      { length: bounds.height + 1 },
      () => new Int32Array(bounds.width + 1),
    )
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
