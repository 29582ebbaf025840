import { Container, Sprite } from 'pixi.js'
import type { Layout } from '../scene.ts'
import { textureOf } from '../texture-of.ts'
import type { Timeline } from '../timeline.ts'
import { PixelBrush } from './pixel-brush.ts'

const BARS = 12
const HALF_MS = 280
/** How far the last bar trails the first, as a share of the wipe. */
const LAG = 0.45

/** Dark bars that sweep in from alternate sides, and on out again. */
export class Wipe {
  readonly root = new Container({ visible: false })
  private readonly bars: Sprite[]
  private readonly timeline: Timeline

  constructor(timeline: Timeline) {
    this.timeline = timeline
    const brush = new PixelBrush(1, 1)
    brush.rect('#1c1830', 0, 0, 1, 1)
    const texture = textureOf(brush.canvas)
    this.bars = Array.from({ length: BARS }, () => this.root.addChild(new Sprite(texture)))
  }

  /** Calls `swap` at the moment when everything is covered. */
  async run(layout: () => Layout, swap: () => void): Promise<void> {
    const endFlash = await this.awaitTurn()
    this.root.visible = true
    await this.timeline.animate(HALF_MS, (progress) => this.place(layout(), progress, -1))
    swap()
    await this.timeline.animate(HALF_MS, (progress) => this.place(layout(), progress, 0))
    this.root.visible = false
    endFlash?.()
  }

  /** A change of scene cannot be left out, so it waits for the gate, unless the player cuts it short. */
  private async awaitTurn(): Promise<(() => void) | undefined> {
    const { timeline } = this
    while (!timeline.skipping) {
      const endFlash = timeline.flashes.begin()
      if (endFlash) return endFlash
      await timeline.wait(1)
    }
    return undefined
  }

  /** The bars travel one canvas width from `start`, where 0 covers the canvas. */
  private place({ width, height }: Layout, progress: number, start: -1 | 0): void {
    const { reducedMotion } = this.timeline
    const barHeight = Math.ceil(height / BARS)
    this.root.alpha = reducedMotion ? 1 - Math.abs(start + progress) : 1
    this.bars.forEach((bar, index) => {
      const own = Math.max(0, Math.min(1, (progress - (LAG * index) / BARS) / (1 - LAG)))
      const shift = reducedMotion ? 0 : Math.round((start + own) * width)
      bar.position.set(index % 2 ? shift : -shift, index * barHeight)
      bar.setSize(width, barHeight)
    })
  }
}
