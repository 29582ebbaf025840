import type { Cell } from '@tallgrass/areas'
import { noise } from '@tallgrass/art'
import { Easing } from '@tweenjs/tween.js'
import { Container, Sprite } from 'pixi.js'
import type { Timeline } from '../timeline.ts'
import { PLOT } from './plot-plan.ts'
import type { Sheet } from './sheet.ts'

const ROLL_BACK_MS = 520
const DRIFT_MS = 900

/** One heap of cloud over each hidden plot, so that the player can count them. */
export class PlotClouds {
  private readonly heaps = new Container({ sortableChildren: true })
  private readonly parting = new Container()
  private readonly sheet: Sheet
  private readonly timeline: Timeline

  constructor(sky: Container, sheet: Sheet, timeline: Timeline) {
    this.sheet = sheet
    this.timeline = timeline
    sky.addChild(this.heaps, this.parting)
  }

  /** The caller destroys the sprite when it is no longer wanted. */
  cover({ x, y }: Cell): Sprite {
    const texture = this.sheet.texture(`cloud/${noise(x, y, 3) % 8}`)
    const heap = new Sprite({ texture, anchor: 0.5, x: (x + 0.5) * PLOT, y: (y + 0.5) * PLOT })
    // Each heap overlaps those to its south and east, which puts its shadow on them.
    heap.zIndex = -(y * 1024 + x)
    return this.heaps.addChild(heap)
  }

  /** The heap breaks into four, and the pieces shrink away to the corners. */
  rollBack(cell: Cell): void {
    for (const [dx, dy] of [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ]) {
      const piece = this.parting.addChild(this.cover(cell))
      const { x, y } = piece
      const place = (progress: number): void => {
        if (piece.destroyed) return
        const distance = 10 + progress * 26
        piece.position.set(Math.round(x + dx * distance), Math.round(y + dy * distance))
        piece.scale.set(0.7 - progress * 0.45)
        piece.alpha = Math.min(1, 3 - progress * 3)
      }
      void this.timeline
        .animate(ROLL_BACK_MS, place, Easing.Quadratic.Out)
        .then(() => piece.destroy())
    }
  }

  drift(): void {
    const time = this.timeline.reducedMotion ? 0 : this.timeline.elapsed / DRIFT_MS
    for (const heap of this.heaps.children) {
      const phase = time + heap.x / 90 + heap.y / 50
      heap.pivot.set(Math.round(Math.sin(phase) * 1.4), Math.round(Math.cos(phase * 0.7) * 0.8))
    }
  }

  destroy(): void {
    this.heaps.destroy({ children: true })
    this.parting.destroy({ children: true })
  }
}
