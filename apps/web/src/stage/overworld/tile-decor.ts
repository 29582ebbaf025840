import type { TileMap } from '@tallgrass/art/map'
import type { Sprite, Texture } from 'pixi.js'
import { type MapContext, TILE } from './land.ts'
import { standProp } from './props.ts'

/** Decor is kept while it is in the view's window, which is wider than any screen. */
export class TileDecor {
  private readonly pieces = new Map<string, { name: string; sprite: Sprite }>()
  private readonly context: MapContext
  private readonly theme: string

  constructor(context: MapContext, theme: string) {
    this.context = context
    this.theme = theme
  }

  show(map: TileMap): void {
    const { decor } = map.area
    const wanted = new Map(decor.map((piece) => [`${piece.sprite} ${piece.x},${piece.y}`, piece]))
    for (const [key, { sprite }] of this.pieces) {
      if (wanted.has(key)) continue
      sprite.destroy()
      this.pieces.delete(key)
    }
    for (const [key, piece] of wanted) {
      if (this.pieces.has(key)) continue
      const name = piece.sprite
      const sprite = standProp(this.context.standing, this.picture(name, 0), map.footOf(piece))
      // Whoever is in the bottom row is in the doorway, and so in front.
      sprite.zIndex -= TILE - 1
      this.pieces.set(key, { name, sprite })
    }
  }

  update(beat: number): void {
    for (const { name, sprite } of this.pieces.values()) {
      const texture = this.picture(name, beat)
      if (texture === sprite.texture) continue
      // A picture that arrives late has another size than what stood in for it.
      sprite.x += Math.floor(sprite.texture.width / 2) - Math.floor(texture.width / 2)
      sprite.y += sprite.texture.height - texture.height
      sprite.texture = texture
    }
  }

  destroy(): void {
    for (const { sprite } of this.pieces.values()) sprite.destroy()
  }

  private picture(name: string, beat: number): Texture {
    return this.context.atlas.scenery(name, this.theme, beat)
  }
}
