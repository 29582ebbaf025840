import type { Artwork, Cell, Rect } from '@tallgrass/areas'
import { type AreaView, HIDDEN } from '@tallgrass/engine'
import { Container } from 'pixi.js'
import type { Painters } from './artwork.ts'
import { Chunks } from './chunks.ts'
import { beatOf, type Land, type Studio, symbolIn, TILE } from './land.ts'
import { TileDecor } from './tile-decor.ts'
import { TileFog } from './tile-fog.ts'
import { CHUNK, planGround } from './tile-ground.ts'
import { TileMap } from './tile-map.ts'

/** A step changes a dozen chunks. Painting them over a few frames keeps walking smooth. */
const PAINTS_PER_FRAME = 4

function cellsOf(column: number, row: number): Rect {
  return { x: column * CHUNK, y: row * CHUNK, width: CHUNK, height: CHUNK }
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

/** Draws one tile for each cell, from the built-in art or from the area's own. */
export class TileLand implements Land {
  readonly cellSize = TILE
  /** Just short of nine frames, so that a step never spills into a tenth and stands still in it. */
  readonly stepMs = 146
  private readonly studio: Studio
  private readonly fog: TileFog
  private readonly decor: TileDecor
  private readonly roofs = new Container()
  private readonly layers: readonly Chunks[]
  private map: TileMap
  private painters: Painters

  constructor(studio: Studio, area: AreaView) {
    const { atlas, ground, standing, sky, timeline } = studio
    const sheet = atlas.inTheme(area.theme, 'land')
    this.studio = studio
    this.map = new TileMap(area)
    sky.addChild(this.roofs)
    this.fog = new TileFog(sky, atlas.inTheme(area.theme, 'fog'), timeline)
    this.decor = new TileDecor(studio, area.theme)
    this.painters = {
      below: (cells) => planGround(sheet, standing, this.map, cells),
      above: () => ({ signature: '' }),
    }
    this.layers = [
      new Chunks(ground, CHUNK * TILE, (x, y) => this.painters.below(cellsOf(x, y))),
      new Chunks(this.roofs, CHUNK * TILE, (x, y) => this.painters.above(cellsOf(x, y))),
      new Chunks(this.fog.layer, CHUNK * TILE, (x, y) => this.fog.plan(this.map, cellsOf(x, y))),
    ]
    if (area.artwork) void this.loadArtwork(area, area.artwork)
  }

  show(area: AreaView): void {
    const before = this.map.area
    const decor = area.decor.filter((piece) => overlap(piece, area.window))
    const hasSlid = area.window.x !== before.window.x || area.window.y !== before.window.y
    let changed = hasSlid || decor.length !== before.decor.length
    area.terrain.forEach((row, down) => {
      if (!hasSlid && row === before.terrain[down]) return
      changed = true
      const y = area.window.y + down
      for (let across = 0; across < row.length; across++) {
        const x = area.window.x + across
        if (row[across] !== HIDDEN && symbolIn(before, x, y) === HIDDEN) this.fog.melt({ x, y })
      }
    })
    this.map = new TileMap({ ...area, decor })
    this.decor.show(decor)
    // Most steps uncover nothing, and planning every chunk again is the dearest part of one.
    if (changed) for (const layer of this.layers) layer.invalidate()
  }

  update(seen: Rect): void {
    const beat = beatOf(this.studio.timeline)
    // The ground goes first, so that the fog never lifts off a picture that is out of date.
    let budget = PAINTS_PER_FRAME
    for (const layer of this.layers) budget = layer.update(seen, beat, budget)
    this.decor.update(beat)
    this.fog.drift()
  }

  footing({ x, y }: Cell): Cell {
    return { x: (x + 0.5) * TILE, y: (y + 1) * TILE - 1 }
  }

  depicts(): boolean {
    return false
  }

  grassAt(feet: Cell): Cell | undefined {
    const x = Math.floor(feet.x / TILE)
    const y = Math.floor(feet.y / TILE)
    const { area } = this.map
    return !area.artwork && symbolIn(area, x, y) === '"' ? { x: x * TILE, y: y * TILE } : undefined
  }

  destroy(): void {
    for (const layer of this.layers) layer.destroy()
    this.decor.show([])
    this.roofs.destroy()
    this.fog.destroy()
  }

  /** Until the pictures arrive, or if they never do, the built-in terrain stands in for them. */
  private async loadArtwork(area: AreaView, artwork: Artwork): Promise<void> {
    try {
      const { loadArtwork } = await import('./artwork.ts')
      this.painters = await loadArtwork(artwork, area)
      for (const layer of this.layers) layer.invalidate()
    } catch (error) {
      console.warn(`The pictures of ${area.name} could not be drawn.`, error)
    }
  }
}
