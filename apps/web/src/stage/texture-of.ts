import { CanvasSource, Texture } from 'pixi.js'

/** Unlike `Texture.from`, this leaves nothing in Pixi's global cache. */
export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) })
}
