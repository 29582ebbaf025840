import type { Cell, Direction } from '@tallgrass/areas'
import { PALETTE } from '@tallgrass/art'
import type { AreaView, ThingView } from '@tallgrass/overworld'
import { Container, Sprite, Texture } from 'pixi.js'
import type { Atlas } from '../atlas.ts'
import type { Layout, OverworldScene } from '../scene.ts'
import type { Timeline } from '../timeline.ts'
import { Actors } from './actors.ts'
import { cameraAt } from './camera.ts'
import { type Land, type MapContext, TILE } from './land.ts'
import { PlotLand } from './plot-land.ts'
import { flinch, popBubble, sparkle } from './reactions.ts'
import { TileLand } from './tile-land.ts'
import { type Zoom, zoomFor } from './zoom.ts'

const FADE_MS = 220

/** All that belongs to the area on show, and goes when it does. */
interface ShownArea {
  readonly area: AreaView
  readonly land: Land
  readonly actors: Actors
  readonly trainerKey: number
  /** Whether all of the art was there to draw it with. */
  readonly hasAllArt: boolean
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
  private readonly context: MapContext
  private layout: Layout = { width: 0, height: 0, free: { x: 0, y: 0, width: 0, height: 0 } }
  private shown?: ShownArea
  private trainer?: ThingView
  /** Set while a new area stays dark for want of its art. */
  private awaited?: Promise<void>

  constructor(atlas: Atlas, timeline: Timeline) {
    const ground = new Container()
    const standing = new Container({ sortableChildren: true })
    const sky = new Container()
    this.context = { atlas, timeline, ground, standing, sky }
    this.world.addChild(ground, standing, sky)
    this.root.addChild(this.world, this.veil)
  }

  get resolution(): number {
    return this.zoom.resolution
  }

  private get zoom(): Zoom {
    return zoomFor(this.shown?.area.artwork?.tileWidth ?? TILE, this.layout)
  }

  /** A cell's size, in logical pixels. */
  private get cell(): Cell {
    const { cellSize = TILE, cellHeight = cellSize } = this.shown?.land ?? {}
    return { x: cellSize * this.world.scale.x, y: cellHeight * this.world.scale.y }
  }

  resize(layout: Layout): void {
    this.layout = layout
    this.veil.setSize(layout.width, layout.height)
    this.aim()
  }

  update(): void {
    this.world.visible = !this.awaited
    if (!this.shown || !this.trainer || this.awaited) return
    if (this.shown.hasAllArt !== this.context.atlas.isWhole)
      this.show(this.shown.area, this.trainer)
    this.aim()
    const { width, height } = this.layout
    const { world: scale, detail } = this.zoom
    const corner = { x: -this.world.x / scale, y: -this.world.y / scale }
    this.shown.land.update({ ...corner, width: width / scale, height: height / scale }, detail)
    this.shown.actors.update()
  }

  /** Every texture is a canvas that Pixi uploads again by itself, so drawing is all it takes. */
  restore(): void {
    this.update()
  }

  show(area: AreaView, trainer: ThingView): void {
    const { atlas } = this.context
    const isSame = this.shown?.area.key === area.key && this.shown.area.id === area.id
    const kept = isSame && this.shown?.hasAllArt === atlas.isWhole ? this.shown : undefined
    const loading = atlas.fetchFor([trainer.sprite], area)
    if (!isSame) {
      this.awaited = loading?.then(() => {
        this.awaited = undefined
      })
    }
    if (!kept) {
      this.shown?.actors.destroy()
      this.shown?.land.destroy()
    }
    const Style = area.style === 'plots' ? PlotLand : TileLand
    const land = kept?.land ?? new Style(this.context, area)
    const actors = kept?.actors ?? new Actors(this.context, land)
    this.shown = { area, land, actors, trainerKey: trainer.key, hasAllArt: atlas.isWhole }
    this.trainer = trainer
    land.show(area)
    actors.show(area, trainer)
    this.aim()
  }

  async move(
    key: number,
    to: Cell,
    facing: Direction,
    how: 'walk' | 'jump' | 'warp',
  ): Promise<void> {
    const actor = this.shown?.actors.get(key)
    if (!actor) return
    actor.facing = facing
    if (how === 'warp') actor.place(to)
    else await actor.walk(to, how === 'jump')
  }

  turn(key: number, facing: Direction): void {
    const actor = this.shown?.actors.get(key)
    if (actor) actor.facing = facing
  }

  async emote(key: number, emote: 'alert' | 'heart' | 'question'): Promise<void> {
    const actor = this.shown?.actors.get(key)
    if (actor) await popBubble(this.context, actor, emote)
  }

  async react(key: number, reaction: 'hurt' | 'healed'): Promise<void> {
    const actor = this.shown?.actors.get(key)
    if (actor) await (reaction === 'hurt' ? flinch : sparkle)(this.context, actor)
  }

  async fade(to: 0 | 1): Promise<void> {
    if (to === 0 && this.awaited) await this.awaited
    const from = this.veil.alpha
    return this.context.timeline.animate(FADE_MS, (progress) => {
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
    const trainer = this.shown?.actors.get(this.shown.trainerKey)
    if (!this.shown || !trainer) return
    const { area } = this.shown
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
