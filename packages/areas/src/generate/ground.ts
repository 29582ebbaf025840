import type { Cell, Rect } from '../area/area.ts'
import type { Canvas } from './canvas.ts'

const WALKABLE = '.:"*,='

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
}

export function spot({ x, y }: Cell): Rect {
  return { x, y, width: 1, height: 1 }
}

/**
 * Hands out room for things that block the way. Each gets a ring of open ground that nothing else
 * may take, so whatever could be reached before can still be reached by walking around it.
 */
export class Ground {
  private readonly canvas: Canvas
  private readonly taken: Uint8Array

  constructor(canvas: Canvas) {
    this.canvas = canvas
    this.taken = new Uint8Array(canvas.width * canvas.height)
  }

  /** Keeps everything else off these cells. */
  reserve({ x, y, width, height }: Rect): void {
    for (let row = y; row < y + height; row++) {
      const first = row * this.canvas.width + x
      this.taken.fill(1, first, first + width)
    }
  }

  isFree({ x, y, width, height }: Rect): boolean {
    for (let row = y; row < y + height; row++) {
      const first = row * this.canvas.width + x
      if (this.taken.subarray(first, first + width).includes(1)) return false
    }
    return true
  }

  /** Takes a rectangle if it lies on these symbols and has open ground all around. */
  claim(rect: Rect, on: string = WALKABLE): boolean {
    const ring = grown(rect, 1)
    const { canvas } = this
    if (!canvas.holdsOnly(rect, on) || !canvas.holdsOnly(ring, WALKABLE)) return false
    if (!this.isFree(rect)) return false
    this.reserve(ring)
    return true
  }
}
