import type { Cell } from '@tallgrass/areas'
import { oval, overlap } from '@tallgrass/art/shapes'
import { Sprite, type Texture } from 'pixi.js'
import { ELEMENT_RAMPS } from '../figures/element-ramps.ts'
import { loadPicture } from '../figures/pictures.ts'
import { ShadedCanvas } from '../figures/shaded-canvas.ts'
import { itemIconUrl } from '../sprite-urls.ts'
import { textureOf } from '../texture-of.ts'
import type { Timeline } from '../timeline.ts'
import { between } from './effects/geometry.ts'

const QUARTER_TURN = Math.PI / 2

function drawBall(): Texture {
  const canvas = new ShadedCanvas(16)
  const ball = oval(8, 8, 7)
  canvas.part(ball, ELEMENT_RAMPS.Steel)
  canvas.part(
    overlap(ball, (_, y) => y < 8),
    ['#f88870', '#e04840', '#a82c3c', '#38283c'],
  )
  canvas.mark(oval(8, 8.5, 2.8), '#38283c')
  canvas.mark(oval(8, 8.5, 1.5), '#ffffff')
  return textureOf(canvas.toCanvas())
}

/** The one thing in the air: a ball or an item. */
export class Missile {
  readonly sprite = new Sprite({ visible: false })
  /** Stands in for an icon that is missing, or has not arrived. */
  private readonly plainBall = drawBall()
  /** Holds only items that have an icon, so it cannot outgrow their list. */
  private readonly icons = new Map<string, Texture>()
  private readonly timeline: Timeline
  private item = ''

  constructor(timeline: Timeline) {
    this.timeline = timeline
  }

  async throw(item: string, from: Cell, to: Cell, ms: number, height: number): Promise<void> {
    this.item = item
    this.show(this.icons.get(item) ?? this.plainBall)
    if (!this.icons.has(item)) void this.loadIcon(item)
    this.sprite.visible = true
    await this.timeline.animate(ms, (progress) => {
      this.moveTo(between(from, to, progress, height))
      // Quarter turns keep the pixels square.
      this.sprite.rotation = this.timeline.reducedMotion
        ? 0
        : Math.floor(progress * 8) * QUARTER_TURN
    })
    this.sprite.rotation = 0
  }

  moveTo({ x, y }: Cell): void {
    this.sprite.position.set(Math.round(x), Math.round(y))
  }

  hide(): void {
    this.sprite.visible = false
  }

  private show(texture: Texture): void {
    this.sprite.texture = texture
    this.sprite.pivot.set(Math.round(texture.width / 2), Math.round(texture.height / 2))
  }

  private async loadIcon(item: string): Promise<void> {
    const picture = await loadPicture(itemIconUrl(item))
    if (!picture || this.icons.has(item)) return
    const texture = textureOf(picture)
    this.icons.set(item, texture)
    if (this.item === item) this.show(texture)
  }
}
