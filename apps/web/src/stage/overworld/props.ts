import type { Cell } from '@tallgrass/areas'
import { type Container, Sprite, type Texture } from 'pixi.js'

export type { Prop } from '@tallgrass/art/map'

/** Adds a sprite that stands at a point, in front of whatever stands further up. */
export function standProp(layer: Container, texture: Texture, { x, y }: Cell): Sprite {
  const left = x - Math.floor(texture.width / 2)
  return layer.addChild(new Sprite({ texture, x: left, y: y - texture.height, zIndex: y }))
}
