import type { Cell, Direction } from '@tallgrass/areas'
import { PALETTE } from '@tallgrass/art'
import type { AreaView, ThingView } from '@tallgrass/overworld'
import { Container, Sprite, Texture } from 'pixi.js'
import type { Atlas } from '../atlas.ts'
import type { Layout, OverworldScene } from '../scene.ts'
import type { Timeline } from '../timeline.ts'
import { cameraAt } from './camera.ts'
import { Cast } from './cast.ts'
import { type Land, type Studio, TILE } from './land.ts'
import { PlotLand } from './plot-land.ts'
import { flinch, popBubble, sparkle } from './reactions.ts'
import { TileLand } from './tile-land.ts'
import { type Zoom, zoomFor } from './zoom.ts'

const FADE_MS = 220

/** All that belongs to the area on show, and goes when it does. */
interface Place {
  readonly area: AreaView
  readonly land: Land
  readonly cast: Cast
  readonly trainerKey: number
}

class Overworld implements OverworldScene {
  readonly root = new Container()
  private readonly world = new Container()
  private readonly veil = new Sprite({
    texture: Texture.WHITE,
    tint: PALETTE.k,
    alpha: 0,
    visible: false,
  })
  private readonly studio: Studio
  private layout: Layout = { width: 0, height: 0, free: { x: 0, y: 0, width: 0, height: 0 } }
  private place?: Place

  constructor(atlas: Atlas, timeline: Timeline) {
    const ground = new Container()
    const standing = new Container({ sortableChildren: true })
    const sky = new Container()
    this.studio = { atlas, timeline, ground, standing, sky }
    this.world.addChild(ground, standing, sky)
    this.root.addChild(this.world, this.veil)
  }

  get resolution(): number {
    return this.zoom.resolution
  }

  private get zoom(): Zoom {
    return zoomFor(this.place?.area.artwork?.tileWidth ?? TILE, this.layout)
  }

  /** A cell's size, in logical pixels. */
  private get cell(): Cell {
    const { cellSize = TILE, cellHeight = cellSize } = this.place?.land ?? {}
    return { x: cellSize * this.world.scale.x, y: cellHeight * this.world.scale.y }
  }

  resize(layout: Layout): void {
    this.layout = layout
    this.veil.setSize(layout.width, layout.height)
    this.aim()
  }

  update(): void {
    if (!this.place) return
    this.aim()
    const { width, height } = this.layout
    const { world: scale, detail } = this.zoom
    const corner = { x: -this.world.x / scale, y: -this.world.y / scale }
    this.place.land.update({ ...corner, width: width / scale, height: height / scale }, detail)
    this.place.cast.update()
  }

  /** Every texture is a canvas that Pixi uploads again by itself, so drawing is all it takes. */
  restore(): void {
    this.update()
  }

  show(area: AreaView, trainer: ThingView): void {
    const kept =
      this.place?.area.key === area.key && this.place.area.id === area.id ? this.place : undefined
    if (!kept) {
      this.place?.cast.destroy()
      this.place?.land.destroy()
    }
    const Style = area.style === 'plots' ? PlotLand : TileLand
    const land = kept?.land ?? new Style(this.studio, area)
    const cast = kept?.cast ?? new Cast(this.studio, land)
    this.place = { area, land, cast, trainerKey: trainer.key }
    land.show(area)
    cast.show(area, trainer)
    this.aim()
  }

  async move(
    key: number,
    to: Cell,
    facing: Direction,
    how: 'walk' | 'jump' | 'warp',
  ): Promise<void> {
    const actor = this.place?.cast.get(key)
    if (!actor) return
    actor.facing = facing
    if (how === 'warp') actor.place(to)
    else await actor.walk(to, how === 'jump')
  }

  turn(key: number, facing: Direction): void {
    const actor = this.place?.cast.get(key)
    if (actor) actor.facing = facing
  }

  async emote(key: number, emote: 'alert' | 'heart' | 'question'): Promise<void> {
    const actor = this.place?.cast.get(key)
    if (actor) await popBubble(this.studio, actor, emote)
  }

  async react(key: number, reaction: 'hurt' | 'healed'): Promise<void> {
    const actor = this.place?.cast.get(key)
    if (actor) await (reaction === 'hurt' ? flinch : sparkle)(this.studio, actor)
  }

  fade(to: 0 | 1): Promise<void> {
    const from = this.veil.alpha
    return this.studio.timeline.animate(FADE_MS, (progress) => {
      this.veil.alpha = from + (to - from) * progress
      this.veil.visible = this.veil.alpha > 0
    })
  }

  cellAt({ x, y }: Cell): Cell {
    const { cell, world } = this
    return { x: Math.floor((x - world.x) / cell.x), y: Math.floor((y - world.y) / cell.y) }
  }

  pointOf({ x, y }: Cell): Cell {
    const { cell, world } = this
    return { x: (x + 0.5) * cell.x + world.x, y: (y + 0.5) * cell.y + world.y }
  }

  private aim(): void {
    const trainer = this.place?.cast.get(this.place.trainerKey)
    if (!this.place || !trainer) return
    const { area } = this.place
    const { world: scale, resolution } = this.zoom
    this.world.scale.set(scale)
    const size = { x: area.width * this.cell.x, y: area.height * this.cell.y }
    const focus = { x: trainer.root.x * scale, y: (trainer.root.y - TILE / 2) * scale }
    const camera = cameraAt(focus, size, this.layout, resolution)
    this.world.position.set(-camera.x, -camera.y)
  }
}

export function createOverworld(atlas: Atlas, timeline: Timeline): OverworldScene {
  return new Overworld(atlas, timeline)
}
