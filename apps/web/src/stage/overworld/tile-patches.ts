import { paintGround, type TileMap } from '@tallgrass/art/map'
import type { AreaView, Patch } from '@tallgrass/overworld'
import { Container, Sprite, type Texture } from 'pixi.js'
import { createSurface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'
import { type MapContext, symbolIn, TILE } from './land.ts'

/** Terrain that has a picture of its own, and cells that have changed under a map's own tiles. */
export class TilePatches {
  private readonly layer = new Container({ zIndex: -1000 })
  private readonly laid = new Map<string, { name?: string; sprite: Sprite }>()
  private readonly context: MapContext
  private readonly theme: string

  constructor(context: MapContext, theme: string, cellHeight: number) {
    this.context = context
    this.theme = theme
    this.layer.scale.y = cellHeight / TILE
    context.standing.addChild(this.layer)
  }

  show(map: TileMap<AreaView>): void {
    const { area } = map
    const keyOf = ({ x, y, sprite }: Patch): string => `${x},${y} ${sprite ?? symbolIn(area, x, y)}`
    const wanted = new Map(area.patches?.map((patch) => [keyOf(patch), patch]))
    for (const key of this.laid.keys()) if (!wanted.has(key)) this.remove(key)
    for (const [key, patch] of wanted) {
      if (this.laid.has(key)) continue
      const texture = patch.sprite ? undefined : this.builtIn(map, patch)
      const position = { x: patch.x * TILE, y: (patch.y + 1) * TILE }
      const sprite = this.layer.addChild(new Sprite({ texture, position, anchor: { x: 0, y: 1 } }))
      this.laid.set(key, { name: patch.sprite, sprite })
    }
  }

  update(beat: number): void {
    for (const { name, sprite } of this.laid.values()) {
      const texture = name && this.context.atlas.scenery(name, this.theme, beat)
      if (!texture || texture === sprite.texture) continue
      sprite.texture = texture
      sprite.scale.set(TILE / texture.width)
    }
  }

  destroy(): void {
    for (const key of this.laid.keys()) this.remove(key)
    this.layer.destroy()
  }

  private builtIn(map: TileMap, { x, y }: Patch): Texture {
    const surface = createSurface(TILE, TILE)
    surface.translate(-x * TILE, -y * TILE)
    const sheet = this.context.atlas.inTheme(this.theme, 'land')
    paintGround({ sheet, surface, beat: 0 }, map, { x, y, width: 1, height: 1 })
    return textureOf(surface.canvas)
  }

  private remove(key: string): void {
    const laid = this.laid.get(key)
    const isPainted = !laid?.name
    laid?.sprite.destroy({ texture: isPainted, textureSource: isPainted })
    this.laid.delete(key)
  }
}
