import type { Cell, Rect } from '@tallgrass/areas'
import { noise } from '@tallgrass/art'
import { MOVING, SURROUNDINGS } from '@tallgrass/art/map'
import { type AreaView, HIDDEN, type ThingView } from '@tallgrass/overworld'
import type { Container } from 'pixi.js'
import { type ChunkPlan, Chunks } from './chunks.ts'
import { beatOf, type Land, type MapContext, symbolIn, TILE } from './land.ts'
import { paintForest, paintMist, paintPlot } from './paint-plot.ts'
import { PlotClouds } from './plot-clouds.ts'
import { CROSSING, PLOT, type PlotKind, type PlotPlan, planPlot, STAND } from './plot-plan.ts'
import { type Prop, standProp } from './props.ts'
import type { Sheet } from './sheet.ts'

/** Sprites that take up a whole plot. */
const WHOLE_PLOTS: readonly PlotKind[] = ['city', 'grass', 'gate']

/** Draws each cell as a little scene, with forest all around. */
export class PlotLand implements Land {
  readonly cellSize = PLOT
  readonly stepMs = 260
  /** What each revealed plot is now. */
  private readonly kinds = new Map<string, PlotKind>()
  private readonly context: MapContext
  private readonly sheet: Sheet
  private readonly chunks: Chunks
  private readonly clouds: PlotClouds
  private readonly seed: number
  private area: AreaView

  constructor(context: MapContext, area: AreaView) {
    this.context = context
    this.area = area
    this.seed = [...area.id].reduce((seed, letter) => noise(seed, letter.charCodeAt(0)), 0)
    this.sheet = context.atlas.inTheme(area.theme, 'land')
    this.chunks = new Chunks(context.ground, PLOT, (x, y) => this.planChunk({ x, y }))
    this.clouds = new PlotClouds(
      context.sky,
      context.atlas.inTheme(area.theme, 'fog'),
      context.timeline,
    )
  }

  show(area: AreaView): void {
    const sites = new Map<string, PlotKind>([[keyOf(area.start), 'start']])
    for (const thing of area.things) {
      const whole = WHOLE_PLOTS.find((kind) => kind === thing.sprite)
      if (whole) sites.set(keyOf(thing), whole)
    }
    area.terrain.forEach((row, down) => {
      for (let across = 0; across < row.length; across++) {
        if (row[across] === HIDDEN) continue
        const cell = { x: area.window.x + across, y: area.window.y + down }
        if (symbolIn(this.area, cell.x, cell.y) === HIDDEN) this.clouds.rollBack(cell)
        this.kinds.set(keyOf(cell), sites.get(keyOf(cell)) ?? 'scenery')
      }
    })
    this.area = area
    this.chunks.invalidate()
  }

  update(seen: Rect): void {
    this.chunks.update(seen, beatOf(this.context.timeline))
    this.clouds.drift()
  }

  footing({ x, y }: Cell, role: 'trainer' | 'thing'): Cell {
    const spot = role === 'trainer' ? CROSSING : STAND
    return { x: x * PLOT + spot.x, y: y * PLOT + spot.y }
  }

  depicts(thing: ThingView): boolean {
    return WHOLE_PLOTS.some((kind) => kind === thing.sprite)
  }

  grassAt(feet: Cell): Cell | undefined {
    const cell = { x: Math.floor(feet.x / PLOT), y: Math.floor(feet.y / PLOT) }
    if (this.kinds.get(keyOf(cell)) !== 'grass') return undefined
    for (const patch of this.plan('grass', cell).patches) {
      const left = cell.x * PLOT + patch.x
      const top = cell.y * PLOT + patch.y
      const column = Math.floor((feet.x - left) / TILE)
      const row = Math.floor((feet.y - top) / TILE)
      if (patch.rows[row]?.[column] === '"') return { x: left + column * TILE, y: top + row * TILE }
    }
    return undefined
  }

  destroy(): void {
    this.chunks.destroy()
    this.clouds.destroy()
  }

  private plan(kind: PlotKind, cell: Cell): PlotPlan {
    return planPlot(kind, cell, this.seed, { x: this.area.width, y: this.area.height })
  }

  private isHidden({ x, y }: Cell): boolean {
    const inside = x >= 0 && y >= 0 && x < this.area.width && y < this.area.height
    return inside && !this.kinds.has(keyOf({ x, y }))
  }

  private planChunk(cell: Cell): ChunkPlan {
    const kind = this.kinds.get(keyOf(cell))
    const { patches, props } = kind ? this.plan(kind, cell) : { patches: [], props: [] }
    const hidden = this.isHidden(cell)
    const hiddenAt = (dx: number, dy: number): boolean =>
      this.isHidden({ x: cell.x + dx, y: cell.y + dy })
    const corner = { x: cell.x * PLOT, y: cell.y * PLOT }
    const size = { x: this.area.width * PLOT, y: this.area.height * PLOT }
    return {
      signature: hidden ? SURROUNDINGS.map(([dx, dy]) => hiddenAt(dx, dy)).join() : (kind ?? ''),
      moving: patches.some(({ rows }) => MOVING.test(rows.join(''))),
      paint: (surface, beat) => {
        const brush = { sheet: this.sheet, surface, beat }
        paintPlot(brush, corner, patches)
        if (hidden) paintMist(brush, corner, hiddenAt)
        paintForest(brush, corner, size)
      },
      populate: () =>
        hidden ? [this.clouds.cover(cell)] : props.map((prop) => this.stand(prop, corner)),
    }
  }

  /** Frames that come in variants are nature's, and take the theme's colours. */
  private stand({ frame, x, y }: Prop, corner: Cell): Container {
    const sheet = frame.includes('/') ? this.sheet : this.context.atlas.sheet
    return standProp(this.context.standing, sheet.texture(frame), {
      x: corner.x + x,
      y: corner.y + y,
    })
  }
}

function keyOf({ x, y }: Cell): string {
  return `${x},${y}`
}
