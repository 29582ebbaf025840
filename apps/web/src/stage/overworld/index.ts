import { signal } from '@preact/signals'
import { type Cell, type Direction, isIndoors, type Rect } from '@tallgrass/areas'
import { PALETTE } from '@tallgrass/art'
import type { AreaView, ThingView } from '@tallgrass/overworld'
import { Container, Sprite, Texture } from 'pixi.js'
import type { Atlas } from '../atlas.ts'
import type { Gait, Layout, OverworldScene } from '../scene.ts'
import type { Timeline } from '../timeline.ts'
import { Actors } from './actors.ts'
import { cameraAt, figureAt } from './camera.ts'
import { CameraWork } from './camera-work.ts'
import { clearance } from './clearance.ts'
import { type Land, type MapContext, overlap, TILE } from './land.ts'
import { PlotLand } from './plot-land.ts'
import { flinch, popBubble, sparkle } from './reactions.ts'
import { Sky } from './sky.ts'
import { TileLand } from './tile-land.ts'
import { PLOT_ZOOM, type Zoom, zoomFor } from './zoom.ts'

const DOOR_MS = 140
const DISSOLVE_MS = 240

/** All that belongs to the area on show, and goes when it does. */
interface ShownArea {
  readonly area: AreaView
  readonly land: Land
  readonly actors: Actors
  readonly trainerKey: number
  /** How many pages the atlas had, if it lacked any of the area's art. */
  readonly drawnWith?: number
}

class Overworld implements OverworldScene {
  readonly root = new Container()
  panels: readonly Rect[] = []
  speaker?: number
  readonly trainerBox = signal<Rect>({ x: 0, y: 0, width: 0, height: 0 })
  private readonly sky = new Sky()
  private readonly camera: CameraWork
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
  private time?: string
  /** Set while a new area stays dark for want of its art. */
  private awaited?: Promise<void>

  constructor(atlas: Atlas, timeline: Timeline) {
    const ground = new Container()
    const standing = new Container({ sortableChildren: true })
    const sky = new Container()
    this.context = { atlas, timeline, ground, standing, sky }
    this.world.addChild(ground, standing, sky)
    this.root.addChild(this.world, this.sky.root, this.veil)
    this.camera = new CameraWork(timeline)
  }

  get resolution(): number {
    return this.zoom.resolution
  }

  private get zoom(): Zoom {
    const area = this.shown?.area
    if (area?.style !== 'tiles') return PLOT_ZOOM
    const room = isIndoors(area.theme) ? { x: area.width, y: area.height } : undefined
    return zoomFor(area.artwork?.tileWidth ?? TILE, this.layout, room)
  }

  private get hasMoreArt(): boolean {
    const { pageCount } = this.context.atlas
    return (this.shown?.drawnWith ?? pageCount) !== pageCount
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
    if (this.hasMoreArt) this.show(this.shown.area, this.trainer, this.time)
    this.aim()
    const { width, height } = this.layout
    const { world: scale, detail } = this.zoom
    const corner = { x: -this.world.x / scale, y: -this.world.y / scale }
    const seen = { ...corner, width: width / scale, height: height / scale }
    this.shown.land.update(seen, detail)
    this.shown.actors.update(this.speaker)
    this.sky.update(seen, this.context.timeline)
  }

  /** Every texture is a canvas that Pixi uploads again by itself, so drawing is all it takes. */
  restore(): void {
    this.update()
  }

  show(area: AreaView, trainer: ThingView, time?: string): void {
    const { atlas } = this.context
    const isSame = this.shown?.area.key === area.key && this.shown.area.id === area.id
    const kept = isSame && !this.hasMoreArt ? this.shown : undefined
    const loading = atlas.fetchFor([trainer.sprite], area)
    if (!isSame) {
      this.camera.held = undefined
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
    const drawnWith = kept?.drawnWith ?? (loading && atlas.pageCount)
    this.shown = { area, land, actors, trainerKey: trainer.key, drawnWith }
    this.trainer = trainer
    this.time = time
    this.sky.show(area, time)
    land.show(area)
    actors.show(area, trainer)
    this.aim()
  }

  async move(key: number, to: Cell, facing: Direction, how: Gait): Promise<void> {
    const actor = this.shown?.actors.get(key)
    if (!actor) return
    actor.facing = facing
    if (how === 'warp') actor.place(to)
    else await actor.walk(to, how)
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

  async dissolve(key: number, to: 0 | 1): Promise<void> {
    const root = this.shown?.actors.get(key)?.root
    await this.context.timeline.animate(DISSOLVE_MS, (progress) => {
      if (root) root.alpha = to ? progress : 1 - progress
    })
  }

  async pan(to?: Cell): Promise<void> {
    const trainer = this.shown?.actors.get(this.shown.trainerKey)
    if (trainer) await this.camera.pan(trainer.root, to && this.shown?.land.footing(to, 'trainer'))
  }

  shake(ms: number): Promise<void> {
    return this.camera.shake(ms)
  }

  async fade(to: 0 | 1, ms = DOOR_MS, shade = 'black'): Promise<void> {
    if (to === 1) this.veil.tint = shade === 'white' ? PALETTE.w : PALETTE.k
    if (to === 0 && this.awaited) await this.awaited
    const from = this.veil.alpha
    return this.context.timeline.animate(ms, (progress) => {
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
    const { area, actors } = this.shown
    const { world: scale, resolution } = this.zoom
    this.world.scale.set(scale)
    this.sky.root.scale.set(scale)
    const size = { x: area.width * this.cell.x, y: area.height * this.cell.y }
    const { held, jolt } = this.camera
    const followed = held ?? trainer.root
    const corner = cameraAt(figureAt(followed, scale), size, this.layout, resolution)
    const people = [followed, actors.get(this.speaker ?? -1)?.root ?? [], trainer.root]
      .flat()
      .map((feet) => figureAt(feet, scale, corner))
      .filter((person) => overlap(person, this.layout.free))
    const nudge = this.camera.nudgeTo(clearance(people, this.panels, this.layout.free) / scale)
    this.world.position.set(jolt.x * scale - corner.x, (jolt.y + nudge) * scale - corner.y)
    if (!trainer.walking) this.noteTrainer(trainer.root, scale)
  }

  private noteTrainer(feet: Cell, scale: number): void {
    const box = figureAt(feet, scale, { x: -this.world.x, y: -this.world.y })
    const last = this.trainerBox.peek()
    if (box.x !== last.x || box.y !== last.y || box.width !== last.width)
      this.trainerBox.value = box
  }
}

export function createOverworld(atlas: Atlas, timeline: Timeline): OverworldScene {
  return new Overworld(atlas, timeline)
}
