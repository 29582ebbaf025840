import { Container, Sprite } from 'pixi.js'
import type { Actor } from './actor.ts'
import { type MapContext, TILE } from './land.ts'

const THROUGH_SCENERY = 0.6
/** How far below the top of a figure's picture its hat begins. */
const CROWN = 4
/** No piece rises further than this above its foot, so those further south need no look. */
const TALLEST = 10 * TILE

/**
 * Keeps the trainer in sight behind a tall piece, or when carried along under the fog. It is a
 * copy drawn over everything, which changes no pixel where nothing is in the way.
 */
export class Glimpse {
  private readonly body = new Sprite()
  private readonly front = new Sprite()
  private readonly root = new Container({ children: [this.body, this.front], visible: false })
  private readonly standing: Container

  constructor({ standing, sky }: MapContext) {
    this.standing = standing
    sky.addChild(this.root)
  }

  update(trainer: Actor): void {
    const { root } = this
    const isInFog = trainer.isSweptIntoFog
    root.visible = trainer.root.visible && (isInFog || this.isBehindScenery(trainer))
    if (!root.visible) return
    root.alpha = trainer.root.alpha * (isInFog ? 1 : THROUGH_SCENERY)
    root.position.copyFrom(trainer.root)
    imitate(this.body, trainer.body)
    imitate(this.front, trainer.grass)
    this.front.visible &&= isInFog
  }

  destroy(): void {
    this.root.destroy({ children: true })
  }

  private isBehindScenery({ root: feet, body }: Actor): boolean {
    const crown = feet.y + body.y + CROWN
    return this.standing.children.some(
      (piece) =>
        piece.zIndex > feet.zIndex &&
        piece.zIndex < feet.zIndex + TALLEST &&
        piece.getLocalBounds().containsPoint(feet.x - piece.x, crown - piece.y),
    )
  }
}

function imitate(copy: Sprite, original: Sprite): void {
  copy.texture = original.texture
  copy.visible = original.visible
  copy.position.copyFrom(original)
  copy.scale.copyFrom(original.scale)
}
