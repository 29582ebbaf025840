import type { Cell } from '@tallgrass/areas'
import { Easing } from '@tweenjs/tween.js'
import type { Timeline } from '../timeline.ts'

const PAN_MS = { least: 350, most: 1400, aPixel: 4 }
const SHAKE_PIXELS = 3
/** The time in which the picture makes most of the way out from behind a panel. */
const NUDGE_MS = 70

/** What takes the camera off the trainer: a pan, a shake, and a nudge from behind the dialogue. */
export class CameraWork {
  /** Where it looks, unless at the trainer. */
  held?: Cell
  jolt: Cell = { x: 0, y: 0 }
  private nudge = 0
  private nudgedAt = 0
  private readonly timeline: Timeline

  constructor(timeline: Timeline) {
    this.timeline = timeline
  }

  /** Without `to`, it goes back to the trainer and follows them again. */
  async pan(trainer: Cell, to?: Cell): Promise<void> {
    const from = this.held ?? { x: trainer.x, y: trainer.y }
    const end = to ?? trainer
    const { least, most, aPixel } = PAN_MS
    const length = Math.hypot(end.x - from.x, end.y - from.y)
    const glide = (progress: number): void => {
      const share = this.timeline.reducedMotion ? 1 : progress
      this.held = { x: from.x + (end.x - from.x) * share, y: from.y + (end.y - from.y) * share }
    }
    await this.timeline.animate(
      Math.min(most, least + length * aPixel),
      glide,
      Easing.Sinusoidal.InOut,
    )
    this.held = to
  }

  shake(ms: number): Promise<void> {
    return this.timeline.animate(ms, (progress) => {
      const reach = this.timeline.reducedMotion ? 0 : SHAKE_PIXELS * Math.sqrt(1 - progress)
      const time = progress * ms
      this.jolt = {
        x: Math.round(Math.sin(time / 13) * reach),
        y: Math.round((Math.cos(time / 19) * reach) / 2),
      }
    })
  }

  /** Eases towards a shift, and gives it in whole pixels. */
  nudgeTo(wanted: number): number {
    const { elapsed, reducedMotion } = this.timeline
    const left = reducedMotion ? 0 : Math.exp((this.nudgedAt - elapsed) / NUDGE_MS)
    this.nudge = wanted + (this.nudge - wanted) * left
    this.nudgedAt = elapsed
    return Math.round(this.nudge)
  }
}
