import type { Cell, Rect } from '@tallgrass/areas'
import { type Container, Sprite } from 'pixi.js'
import type { Surface } from '../surface.ts'
import { type PooledCanvas, returnCanvas, takeCanvas } from './canvas-pool.ts'

/** What one square of the world looks like. */
export interface ChunkPlan {
  /** A chunk is painted again only when this changes. */
  readonly signature: string
  /** Its picture changes with the beat. */
  readonly moving?: boolean
  /** Paints in the world's coordinates. Without it, the chunk has no picture. */
  readonly paint?: (surface: Surface, beat: number) => void
  /** Makes the sprites that come and go with the chunk. */
  readonly populate?: () => Container[]
}

interface Chunk extends Cell {
  readonly plan: ChunkPlan
  readonly sprite: Sprite
  readonly frames: Map<number, PooledCanvas>
  readonly extras: readonly Container[]
  checked: boolean
}

/** Tall things lean this many pixels into view from a chunk that is out of it. */
const OVERHANG = 16

/** A layer baked in squares. Only those in view exist, so an area's size costs nothing. */
export class Chunks {
  private readonly chunks = new Map<string, Chunk>()
  private readonly layer: Container
  private readonly size: number
  private readonly planAt: (column: number, row: number) => ChunkPlan
  private budget = 0
  private beatBudget = 0

  constructor(layer: Container, size: number, planAt: (column: number, row: number) => ChunkPlan) {
    this.layer = layer
    this.size = size
    this.planAt = planAt
  }

  /** Has the next update ask for each chunk's plan again. */
  invalidate(): void {
    for (const chunk of this.chunks.values()) chunk.checked = false
  }

  /**
   * Paints at most `budget` pictures over old ones, and returns what is left of it. The rest wait for
   * a later frame. A chunk with nothing to show yet never waits. Ripples and swaying get half as many
   * again, so that they never hold up the next layer.
   */
  update(seen: Rect, beat: number, budget = Number.POSITIVE_INFINITY): number {
    this.budget = budget
    this.beatBudget = budget / 2
    const left = Math.floor((seen.x - OVERHANG) / this.size)
    const top = Math.floor((seen.y - OVERHANG) / this.size)
    const right = Math.floor((seen.x + seen.width + OVERHANG) / this.size)
    const bottom = Math.floor((seen.y + seen.height + OVERHANG) / this.size)
    for (const [key, { x, y }] of this.chunks) {
      if (x < left || x > right || y < top || y > bottom) this.free(key)
    }
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) this.display(this.current(x, y), beat)
    }
    return this.budget
  }

  destroy(): void {
    for (const key of this.chunks.keys()) this.free(key)
  }

  private current(x: number, y: number): Chunk {
    const key = `${x},${y}`
    const old = this.chunks.get(key)
    if (old && (old.checked || this.budget <= 0)) return old
    const plan = this.planAt(x, y)
    if (old?.plan.signature === plan.signature) {
      old.checked = true
      return old
    }
    this.free(key)
    const sprite = new Sprite({ x: x * this.size, y: y * this.size })
    if (plan.paint) this.layer.addChild(sprite)
    const extras = plan.populate?.() ?? []
    const chunk: Chunk = { x, y, plan, sprite, frames: new Map(), extras, checked: true }
    this.chunks.set(key, chunk)
    return chunk
  }

  private display({ plan, sprite, frames }: Chunk, beat: number): void {
    if (!plan.paint) return
    const frame = plan.moving ? beat : 0
    let pooled = frames.get(frame)
    if (!pooled) {
      if (frames.size === 0) this.budget--
      else if (this.beatBudget-- <= 0) return
      pooled = takeCanvas(this.size)
      pooled.surface.translate(-sprite.x, -sprite.y)
      plan.paint(pooled.surface, frame)
      frames.set(frame, pooled)
    }
    sprite.texture = pooled.texture
  }

  private free(key: string): void {
    const chunk = this.chunks.get(key)
    if (!chunk) return
    this.chunks.delete(key)
    for (const part of [chunk.sprite, ...chunk.extras]) part.destroy()
    for (const pooled of chunk.frames.values()) returnCanvas(pooled)
  }
}
