import { Easing, Group, Tween } from '@tweenjs/tween.js'
import { FlashGate } from './flash-gate.ts'

/** A longer gap between frames means that the tab was hidden, and must not fast-forward. */
const LONGEST_FRAME_MS = 50

/** The one clock of every animation, so that speed, skipping and pausing apply to them all. */
export class Timeline {
  /** Milliseconds of unscaled time, for idle motion such as ripples. */
  elapsed = 0
  speed = 1
  /** Scenes leave out shaking, flashing and idle motion. */
  reducedMotion = false
  /** While set, running animations end on the next frame and new ones at once. */
  skipping = false
  readonly flashes = new FlashGate(() => this.elapsed)
  private readonly tweens = new Group()
  private now = 0

  advance(frameMs: number): void {
    const step = Math.min(frameMs, LONGEST_FRAME_MS)
    this.elapsed += step
    this.now += this.skipping ? 60_000 : step * this.speed
    this.tweens.update(this.now)
  }

  /** Calls `update` with 0, then each frame with the eased progress, and last with 1. */
  animate(
    ms: number,
    update: (progress: number) => void,
    easing: (linear: number) => number = Easing.Linear.None,
  ): Promise<void> {
    update(this.skipping ? 1 : 0)
    if (this.skipping) return Promise.resolve()
    return new Promise((resolve) => {
      const tween = new Tween({ progress: 0 })
        .to({ progress: 1 }, ms)
        .easing(easing)
        .onUpdate(({ progress }) => update(progress))
        .onComplete(() => {
          this.tweens.remove(tween)
          resolve()
        })
      this.tweens.add(tween.start(this.now))
    })
  }

  wait(ms: number): Promise<void> {
    return this.animate(ms, () => {})
  }
}
