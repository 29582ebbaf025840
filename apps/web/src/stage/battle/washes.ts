import { Container, Sprite, Texture } from 'pixi.js'
import type { Layout, Wash } from '../scene.ts'
import { footings } from './battle-box.ts'

/** The floor begins this far behind the far side's feet. */
const FLOOR_BEHIND = 16

/** The colours of weather and terrain. They lie on the backdrop, so that the fighters keep their own. */
export class Washes {
  readonly root = new Container()
  private washes: readonly Wash[] = []

  show(layout: Layout, washes = this.washes): void {
    this.washes = washes
    for (const old of this.root.removeChildren()) old.destroy()
    for (const { color, isOnFloor } of washes) {
      const y = isOnFloor ? footings(layout)[1].y - FLOOR_BEHIND : 0
      const [tint, alpha] = [color.slice(0, 7), Number.parseInt(color.slice(7), 16) / 255]
      const sprite = this.root.addChild(new Sprite({ texture: Texture.WHITE, tint, alpha, y }))
      sprite.setSize(layout.width, layout.height - y)
    }
  }
}
