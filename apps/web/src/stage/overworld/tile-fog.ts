import type { Cell, Rect } from '@tallgrass/areas'
import { noise } from '@tallgrass/art'
import { eachCell, type TileMap } from '@tallgrass/art/map'
import { Container, Sprite } from 'pixi.js'
import { createSurface, type Surface } from '../surface.ts'
import type { Timeline } from '../timeline.ts'
import type { ChunkPlan } from './chunks.ts'
import { TILE } from './land.ts'
import type { Sheet } from './sheet.ts'
import { CHUNK } from './tile-ground.ts'

const MELT_MS = 360
const DRIFT_MS = 1100
/** A warp can reveal hundreds of cells at once; the rest of them just clear. */
const MOST_PUFFS = 96

/** The bank of cloud over hidden tiles. */
export class TileFog {
  readonly layer = new Container()
  private readonly puffs = new Container()
  private readonly mask = createSurface(CHUNK * TILE, CHUNK * TILE)
  private readonly sheet: Sheet
  private readonly timeline: Timeline

  constructor(sky: Container, sheet: Sheet, timeline: Timeline) {
    this.sheet = sheet
    this.timeline = timeline
    sky.addChild(this.puffs, this.layer)
  }

  plan(map: TileMap, chunk: Rect): ChunkPlan {
    const hidden: Cell[] = []
    let signature = ''
    eachCell(chunk, 1, (x, y) => {
      const isHidden = map.isHidden(x, y)
      if (isHidden) hidden.push({ x, y })
      signature += isHidden ? '?' : '.'
    })
    if (hidden.length === 0) return { signature }
    const solid = hidden.length === signature.length
    const paint = (surface: Surface): void =>
      solid ? this.paintBank(surface, chunk) : this.paintEdge(surface, chunk, hidden)
    return { signature, paint }
  }

  /** Leaves a puff over a revealed cell, which shrinks away. */
  melt({ x, y }: Cell): void {
    if (this.puffs.children.length >= MOST_PUFFS) return
    const texture = this.sheet.texture('puff/1')
    const puff = new Sprite({ texture, anchor: 0.5, x: (x + 0.5) * TILE, y: (y + 0.5) * TILE })
    this.puffs.addChild(puff)
    const shrink = (progress: number): void => {
      if (!puff.destroyed) puff.scale.set(1 - progress)
    }
    void this.timeline.animate(MELT_MS, shrink).then(() => puff.destroy())
  }

  drift(): void {
    const time = this.timeline.reducedMotion ? 0 : this.timeline.elapsed / DRIFT_MS
    this.layer.x = Math.round(Math.sin(time) * 1.4)
  }

  destroy(): void {
    this.layer.destroy()
    this.puffs.destroy({ children: true })
  }

  /** A hazy rim, then the bank's pattern cut to the shape of a puff on each hidden cell. */
  private paintEdge(surface: Surface, chunk: Rect, hidden: readonly Cell[]): void {
    const { mask, sheet } = this
    mask.reset()
    mask.translate(-chunk.x * TILE, -chunk.y * TILE)
    for (const { x, y } of hidden) {
      const variant = noise(x, y) % 6
      sheet.paint(surface, `puff-haze/${variant}`, (x - 1) * TILE, (y - 1) * TILE + 2)
      sheet.paint(mask, `puff/${variant}`, (x - 1) * TILE, (y - 1) * TILE)
    }
    mask.globalCompositeOperation = 'source-atop'
    this.paintBank(mask, chunk)
    surface.drawImage(mask.canvas, chunk.x * TILE, chunk.y * TILE)
  }

  private paintBank(surface: Surface, chunk: Rect): void {
    const { width, height } = this.sheet.sizeOf('fog-bank')
    for (let y = 0; y < chunk.height * TILE; y += height) {
      for (let x = 0; x < chunk.width * TILE; x += width) {
        this.sheet.paint(surface, 'fog-bank', chunk.x * TILE + x, chunk.y * TILE + y)
      }
    }
  }
}
