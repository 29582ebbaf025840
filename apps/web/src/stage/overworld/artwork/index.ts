import type { Artwork, Cell, Rect } from '@tallgrass/areas'
import { type Container, Sprite } from 'pixi.js'
import { type PooledCanvas, returnCanvas, takeCanvas } from '../canvas-pool.ts'
import { TILE } from '../land.ts'
import { GROUND, type Size, SKY } from './marks.ts'
import { frameAt } from './paint-tile.ts'
import { loadPlanner, type Plane, type Planner } from './planes.ts'

/** Where the planes go, and how tall a cell is there. */
export interface Setting {
  readonly ground: Container
  readonly standing: Container
  readonly roofs: Container
  readonly cellHeight: number
}

/** One plane of one chunk. */
interface Piece {
  readonly plane: Plane
  readonly sprite: Sprite
  readonly pooled: PooledCanvas
  /** Its top left corner, in texels. */
  readonly corner: Cell
  /** The frames of its animations, as last painted. */
  frames: string
}

/** Canvases come in multiples of this many texels, so that there are few sizes to keep. */
const STEP = 32
const LARGEST_CHUNK = 256
/** How long one frame may spend on chunks that are new, and on animations. */
const NEW_MS = 100
const ANIMATION_MS = 6

function framesOf({ animations }: Plane, time: number): string {
  return animations.map((animation) => frameAt(animation, time)).join()
}

/** An area's own pictures, baked in squares at their own resolution. Only those in view exist. */
export class ArtworkView {
  private readonly chunks = new Map<string, Cell & { pieces: Piece[] }>()
  /** Those painted longest ago come first. */
  private readonly moving = new Set<Piece>()
  private readonly artwork: Artwork
  private readonly planner: Planner
  private readonly setting: Setting
  /** Texels to one pixel of the artwork. */
  private scale: Cell = { x: 0, y: 0 }

  constructor(artwork: Artwork, planner: Planner, setting: Setting) {
    this.artwork = artwork
    this.planner = planner
    this.setting = setting
  }

  /** A chunk's side, in texels. */
  private get side(): number {
    const eightCells = 8 * this.artwork.tileWidth * this.scale.x
    return Math.min(LARGEST_CHUNK, Math.ceil(eightCells / STEP) * STEP)
  }

  /** A texel's side, in the world's pixels. */
  private get texel(): number {
    return TILE / (this.artwork.tileWidth * this.scale.x)
  }

  /** `detail` is the share of the artwork's pixels that the screen has room for. */
  update(seen: Rect, time: number, detail: number): void {
    if (detail !== this.scale.x) {
      this.destroy()
      const { tileWidth, tileHeight } = this.artwork
      const y = (detail * tileWidth * this.setting.cellHeight) / (tileHeight * TILE)
      this.scale = { x: detail, y }
    }
    const size = this.side * this.texel
    const [left, right] = [seen.x, seen.x + seen.width].map((x) => Math.floor(x / size))
    const [top, bottom] = [seen.y, seen.y + seen.height].map((y) => Math.floor(y / size))
    for (const [key, { x, y }] of this.chunks) {
      if (x < left || x > right || y < top || y > bottom) this.free(key)
    }
    const start = performance.now()
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right && performance.now() - start < NEW_MS; x++) {
        const key = `${x},${y}`
        if (!this.chunks.has(key)) this.chunks.set(key, { x, y, pieces: this.bake(x, y, time) })
      }
    }
    this.animate(time)
  }

  destroy(): void {
    for (const key of this.chunks.keys()) this.free(key)
  }

  private animate(time: number): void {
    const start = performance.now()
    for (const piece of [...this.moving]) {
      if (piece.frames === framesOf(piece.plane, time)) continue
      piece.pooled.surface.reset()
      this.paint(piece, time)
      piece.pooled.texture.source.update()
      if (performance.now() - start > ANIMATION_MS) return
    }
  }

  private bake(column: number, row: number, time: number): Piece[] {
    const { side, texel, scale } = this
    const { ground, standing, roofs, cellHeight } = this.setting
    const [x, y] = [column * side, row * side]
    const seen = { x: x / scale.x, y: y / scale.y, width: side / scale.x, height: side / scale.y }
    return this.planner(seen).map((plane) => {
      const { extent, depth } = plane
      const top = Math.max(y, Math.floor(extent.y * scale.y))
      const bottom = Math.min(y + side, Math.ceil((extent.y + extent.height) * scale.y))
      const height = Math.max(1, Math.ceil((bottom - top) / STEP)) * STEP
      // A piece that reached into the next chunk would be drawn twice there.
      const corner = { x, y: Math.min(top, y + side - height) }
      const pooled = takeCanvas(side, height)
      const position = { x: x * texel, y: corner.y * texel }
      const sprite = new Sprite({ texture: pooled.texture, position, scale: texel })
      if (depth === GROUND) ground.addChild(sprite)
      else if (depth === SKY) roofs.addChild(sprite)
      else standing.addChild(sprite).zIndex = depth * cellHeight
      const piece = { plane, sprite, pooled, corner, frames: '' }
      this.paint(piece, time)
      return piece
    })
  }

  private paint(piece: Piece, time: number): void {
    const { plane, corner, pooled } = piece
    pooled.surface.imageSmoothingEnabled = this.scale.x < 1
    pooled.surface.setTransform(this.scale.x, 0, 0, this.scale.y, -corner.x, -corner.y)
    plane.paint(pooled.surface, time)
    piece.frames = framesOf(plane, time)
    this.moving.delete(piece)
    if (plane.animations.length > 0) this.moving.add(piece)
  }

  private free(key: string): void {
    for (const piece of this.chunks.get(key)?.pieces ?? []) {
      this.moving.delete(piece)
      piece.sprite.destroy()
      returnCanvas(piece.pooled)
    }
    this.chunks.delete(key)
  }
}

export async function loadArtwork(
  artwork: Artwork,
  size: Size,
  setting: Setting,
): Promise<ArtworkView> {
  return new ArtworkView(artwork, await loadPlanner(artwork, size), setting)
}
