import { type Artwork, type Cell, DIRECTIONS, type Rect } from '@tallgrass/areas'
import { TileMap } from '@tallgrass/art/map'
import { type AreaView, HIDDEN } from '@tallgrass/overworld'
import { Container } from 'pixi.js'
import type { ArtworkView } from './artwork/index.ts'
import { Chunks } from './chunks.ts'
import { beatOf, type Land, type MapContext, overlap, symbolIn, TILE } from './land.ts'
import { TileDecor } from './tile-decor.ts'
import { TileFog } from './tile-fog.ts'
import { CHUNK, planGround } from './tile-ground.ts'
import { TilePatches } from './tile-patches.ts'

/** A step changes a dozen chunks. Painting them over a few frames keeps walking smooth. */
const PAINTS_PER_FRAME = 4

function cellsOf(column: number, row: number): Rect {
  return { x: column * CHUNK, y: row * CHUNK, width: CHUNK, height: CHUNK }
}

/** A cell keeps the proportions of the area's tiles, up to four to one. */
function cellHeightOf(artwork?: Artwork): number {
  const shape = artwork ? artwork.tileHeight / artwork.tileWidth : 1
  return TILE * Math.max(1 / 4, Math.min(shape, 4))
}

/** Draws one tile for each cell, from the built-in art or from the area's own. */
export class TileLand implements Land {
  readonly cellSize = TILE
  readonly cellHeight: number
  /** Just short of nine frames, so that a step never spills into a tenth and stands still in it. */
  readonly stepMs = 146
  private readonly context: MapContext
  private readonly fog: TileFog
  private readonly decor: TileDecor
  private readonly patches: TilePatches
  private readonly roofs = new Container()
  private readonly mist = new Container()
  private readonly terrain: Chunks
  private readonly clouds: Chunks
  private map: TileMap<AreaView>
  private artwork?: ArtworkView

  constructor(context: MapContext, area: AreaView) {
    const { atlas, ground, standing, sky, timeline } = context
    const sheet = atlas.inTheme(area.theme, 'land')
    this.context = context
    this.map = new TileMap(area)
    this.cellHeight = cellHeightOf(area.artwork)
    this.mist.scale.y = this.cellHeight / TILE
    sky.addChild(this.roofs, this.mist)
    this.fog = new TileFog(this.mist, atlas.inTheme(area.theme, 'fog'), timeline)
    this.decor = new TileDecor(context, area.theme)
    this.patches = new TilePatches(context, area.theme, this.cellHeight)
    this.terrain = new Chunks(ground, CHUNK * TILE, (x, y) =>
      planGround(sheet, standing, this.map, cellsOf(x, y)),
    )
    this.clouds = new Chunks(this.fog.layer, CHUNK * TILE, (x, y) =>
      this.fog.plan(this.map, cellsOf(x, y)),
    )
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
    this.decor.show(this.map)
    this.patches.show(this.map)
    // Most steps uncover nothing, and planning every chunk again is the dearest part of one.
    if (changed) for (const layer of [this.terrain, this.clouds]) layer.invalidate()
  }

  update(seen: Rect, detail: number): void {
    const { timeline } = this.context
    const beat = beatOf(timeline)
    this.artwork?.update(seen, timeline.reducedMotion ? 0 : timeline.elapsed, detail)
    // The ground goes first, so that the fog never lifts off a picture that is out of date.
    const budget = this.artwork
      ? PAINTS_PER_FRAME
      : this.terrain.update(seen, beat, PAINTS_PER_FRAME)
    const stretch = this.mist.scale.y
    const inMist = { ...seen, y: seen.y / stretch, height: seen.height / stretch }
    this.clouds.update(inMist, beat, budget)
    this.decor.update(beat)
    this.patches.update(beat)
    this.fog.drift()
  }

  footing({ x, y }: Cell): Cell {
    return { x: (x + 0.5) * TILE, y: (y + 1) * this.cellHeight - 1 }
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

  isWater({ x, y }: Cell): boolean {
    const row = Math.floor((y - TILE / 4) / this.cellHeight)
    return symbolIn(this.map.area, Math.floor(x / TILE), row) === '~'
  }

  isOverhung({ x, y }: Cell): boolean {
    return Object.values(DIRECTIONS).some((step) => this.map.isHidden(x + step.x, y + step.y))
  }

  destroy(): void {
    for (const layer of [this.terrain, this.clouds, this.artwork]) layer?.destroy()
    this.decor.destroy()
    this.patches.destroy()
    this.roofs.destroy()
    this.fog.destroy()
    this.mist.destroy()
  }

  /** Until the pictures arrive, or if they never do, the built-in terrain stands in for them. */
  private async loadArtwork(area: AreaView, artwork: Artwork): Promise<void> {
    try {
      const { loadArtwork } = await import('./artwork/index.ts')
      const { context, roofs, cellHeight } = this
      this.artwork = await loadArtwork(artwork, area, { ...context, roofs, cellHeight })
      this.terrain.destroy()
    } catch (error) {
      console.warn(`The pictures of ${area.name} could not be drawn.`, error)
    }
  }
}
