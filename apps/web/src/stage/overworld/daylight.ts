import type { Cell, Rect } from '@tallgrass/areas'
import type { AreaView } from '@tallgrass/overworld'
import { Container, Sprite, Texture } from 'pixi.js'
import { createSurface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'
import type { Timeline } from '../timeline.ts'
import { TILE } from './land.ts'

/** The red, green and blue that the land is multiplied by, and how bright the lamps and the moon are; 0 to 1. */
type Light = readonly number[]

const NOON: Light = [1, 1, 1, 0, 0]
const LIGHT: Readonly<Record<string, Light>> = {
  evening: [1, 0.8, 0.68, 0.35, 0],
  night: [0.44, 0.52, 0.8, 1, 1],
}
/** Added to the land, whose greens and sands have too little blue to be more than darkened. */
const MOONLIGHT = '#000a2c'
/** The time in which the light makes most of a change. */
const CHANGE_MS = 1200

/** What shines, and how many pixels above its foot. */
const LAMPS: Readonly<Record<string, number>> = {
  lamp: 14,
  'stone-lantern': 10,
  campfire: 6,
  crystal: 10,
  'brazier-lit': 10,
  lighthouse: 56,
}
const DOORWAY = 8
const GLOW = { radius: 30, rings: [0.42, 0.68, 1], colour: '#ffb048', strength: 0.14 }

/** Rings with dithered rims, like the rest of the art. */
function paintGlow(): Texture {
  const { radius, rings, colour, strength } = GLOW
  const surface = createSurface(2 * radius, 2 * radius)
  surface.fillStyle = colour
  for (let y = 0; y < 2 * radius; y++) {
    for (let x = 0; x < 2 * radius; x++) {
      const reach = (Math.hypot(x + 0.5 - radius, y + 0.5 - radius) + ((x + y) & 1) * 3) / radius
      surface.globalAlpha = rings.filter((ring) => reach < ring).length * strength
      surface.fillRect(x, y, 1, 1)
    }
  }
  return textureOf(surface.canvas)
}

/** Lamps, and the door of each building that can be entered. */
function lightsIn({ decor, things }: AreaView): Cell[] {
  const point = ({ x, y, width, height }: Rect, lift: number): Cell => ({
    x: (x + width / 2) * TILE,
    y: (y + height) * TILE - lift,
  })
  const pieces = [...decor, ...things.map((thing) => ({ ...thing, width: 1, height: 1 }))]
  const lamps = pieces.flatMap(({ sprite, ...piece }) =>
    typeof sprite === 'string' && Object.hasOwn(LAMPS, sprite) ? point(piece, LAMPS[sprite]) : [],
  )
  const doors = decor
    .map((piece) => point(piece, DOORWAY))
    .filter(({ x, y }) =>
      things.some((at) => at.type && (at.x + 0.5) * TILE === x && at.y === Math.floor(y / TILE)),
    )
  return [...lamps, ...doors]
}

/** The light of the hour, which changes slowly, and the lamps that shine in it. */
export class Daylight {
  private readonly shade = new Sprite({ texture: Texture.WHITE, blendMode: 'multiply' })
  private readonly moon = new Sprite({ texture: Texture.WHITE, tint: MOONLIGHT, blendMode: 'add' })
  private readonly lamps = new Container()
  readonly root = new Container({ children: [this.shade, this.moon, this.lamps] })
  private readonly glow = paintGlow()
  private now = NOON
  private wanted = NOON
  private areaKey?: number
  private updatedAt = 0

  show(area: AreaView, time = ''): void {
    this.wanted = LIGHT[time] ?? NOON
    if (area.key !== this.areaKey) this.now = this.wanted
    this.areaKey = area.key
    const lights = this.wanted === NOON && !this.root.visible ? [] : lightsIn(area)
    const { lamps, glow } = this
    while (lamps.children.length > lights.length) lamps.children.at(-1)?.destroy()
    while (lamps.children.length < lights.length)
      lamps.addChild(new Sprite({ texture: glow, anchor: 0.5, blendMode: 'add' }))
    for (const [index, light] of lights.entries()) lamps.children[index].position.copyFrom(light)
  }

  update({ x, y, width, height }: Rect, { elapsed }: Timeline): void {
    const left = Math.exp((this.updatedAt - elapsed) / CHANGE_MS)
    this.updatedAt = elapsed
    this.now = this.wanted.map((part, index) => part + (this.now[index] - part) * left)
    const [red, green, blue, lamps, moon] = this.now
    this.root.visible = lamps > 0.005
    if (!this.root.visible) return
    this.shade.tint = [red, green, blue]
    for (const cover of [this.shade, this.moon]) cover.setSize(width + 1, height + 1)
    this.moon.alpha = moon
    this.moon.visible = moon > 0.005
    this.lamps.position.set(-x, -y)
    this.lamps.alpha = lamps
  }
}
