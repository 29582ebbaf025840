import { Container, Sprite, type Texture } from 'pixi.js'
import { luck, shaded } from './pixels.ts'
import type { Layout, Scene } from './scene.ts'
import { textureOf } from './texture-of.ts'
import type { Timeline } from './timeline.ts'
import { drawGrass, GRASS, type Rank, rootColor, SWAYS } from './title/grass.ts'
import { drawHills, drawMountains } from './title/land.ts'
import { drawBird, drawCloud, drawMist, drawSky, MIST_WIDTH } from './title/sky.ts'
import { Travellers } from './title/travellers.ts'
import { summitOf, type Vista, vistaFor } from './title/vista.ts'

const SWAY_MS = 230
const FLAP_MS = 340
const CLOUD_SPACING = 130

/** A lake under mountains at dawn, seen from tall grass. Its layers are painted once for each size. */
export class TitleScene implements Scene {
  readonly root = new Container()
  readonly travellers = new Travellers()
  private readonly timeline: Timeline
  private readonly behind = new Container()
  private readonly inFront = new Container()
  private textures: Texture[] = []
  /** Each puts a layer where it is at a time, in milliseconds. */
  private motions: ((ms: number) => void)[] = []
  private layout?: Layout
  private painted = ''

  constructor(timeline: Timeline) {
    this.timeline = timeline
    this.root.addChild(this.behind, this.travellers.root, this.inFront)
  }

  /** Painting waits for the next frame in which the scene shows. */
  resize(layout: Layout): void {
    this.layout = layout
  }

  update(): void {
    if (this.layout) this.arrange(this.layout)
    this.layout = undefined
    const ms = this.timeline.reducedMotion ? 0 : this.timeline.elapsed
    for (const move of this.motions) move(ms)
    this.travellers.update(ms)
  }

  /** Every texture keeps its canvas, which Pixi uploads again by itself. */
  restore(): void {}

  private arrange(layout: Layout): void {
    const vista = vistaFor(layout)
    const { horizon, ground, sun, height } = vista
    if (JSON.stringify(vista) === this.painted) return
    this.painted = JSON.stringify(vista)
    for (const layer of [this.behind, this.inFront])
      for (const child of layer.removeChildren()) child.destroy({ children: true })
    for (const texture of this.textures) texture.destroy(true)
    this.textures = []
    this.motions = []

    this.lay(drawSky(vista))
    this.addClouds(vista)
    this.lay(drawMountains(vista))
    this.addMist(vista, horizon - 16, 22, 2.5)
    this.addBirds(vista)
    this.lay(drawHills(vista))
    this.addMist(vista, horizon + (ground - horizon) * 0.2, 14, -4)
    this.addGrass(this.behind, vista, 'sunlit', ground - 54)
    this.travellers.root.position.set(Math.round(Math.max(44, sun - 128)), ground - 6)
    this.addGrass(this.inFront, vista, 'shaded', ground - 35)
    for (let top = ground - 12; top < height - 20; top += 34)
      this.addGrass(this.inFront, vista, 'dark', top)
  }

  private keep(canvas: HTMLCanvasElement): Texture {
    const texture = textureOf(canvas)
    this.textures.push(texture)
    return texture
  }

  private lay(canvas: HTMLCanvasElement): Sprite {
    return this.behind.addChild(new Sprite(this.keep(canvas)))
  }

  private addClouds(vista: Vista): void {
    const count = Math.ceil(vista.width / CLOUD_SPACING) + 1
    for (let index = 0; index < count; index++) {
      const high = (index * 0.618 + 0.2) % 1
      const cloud = this.lay(drawCloud(Math.round(64 + high * 84), index))
      const lowest = vista.horizon - summitOf(vista) * 0.55
      cloud.y = Math.round(lowest * (1 - high * 0.62) - cloud.height)
      this.motions.push((ms) => {
        const travelled = index * CLOUD_SPACING + 90 + (ms / 1000) * (1 + high * 2)
        cloud.x = Math.round(travelled % (vista.width + cloud.width)) - cloud.width
      })
    }
  }

  /** `speed` is in pixels a second. */
  private addMist({ width }: Vista, top: number, height: number, speed: number): void {
    const texture = this.keep(drawMist(height, height))
    const band = this.behind.addChild(new Container({ y: Math.round(top) }))
    for (let x = -MIST_WIDTH; x < width + MIST_WIDTH; x += MIST_WIDTH)
      band.addChild(new Sprite({ texture, x }))
    this.motions.push((ms) => {
      band.x = Math.round((ms / 1000) * speed) % MIST_WIDTH
    })
  }

  private addBirds(vista: Vista): void {
    const wings = [true, false].map((isUp) => this.keep(drawBird(isUp)))
    for (let index = 0; index < 5; index++) {
      const bird = this.behind.addChild(new Sprite())
      const top = vista.horizon - summitOf(vista) * 0.7 + (index % 2 ? 3 : -2) * index
      this.motions.push((ms) => {
        bird.texture = wings[Math.floor(ms / FLAP_MS + luck(index) * 2) % 2]
        bird.x = Math.round((vista.sun - index * 10 + ms / 130) % (vista.width + 200)) - 20
        bird.y = Math.round(top + Math.sin(ms / 1400 + index) * 2)
      })
    }
  }

  private addGrass(layer: Container, vista: Vista, rank: Rank, top: number): void {
    const sways = Array.from({ length: SWAYS }, (_, sway) => this.keep(drawGrass(rank, sway)))
    const tiles: Sprite[] = []
    for (let x = -((top * 37) % GRASS.width); x < vista.width; x += GRASS.width)
      tiles.push(layer.addChild(new Sprite({ x, y: top })))
    const soil = this.keep(shaded(1, 1, () => rootColor(rank)))
    const size = { width: vista.width, height: GRASS.height }
    layer.addChild(new Sprite({ texture: soil, y: top + GRASS.height, ...size }))
    this.motions.push((ms) => {
      for (const tile of tiles) tile.texture = sways[Math.floor(ms / SWAY_MS) % SWAYS]
    })
  }
}
