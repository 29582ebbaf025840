import type { Cell, Rect, WEATHERS } from '@tallgrass/areas'
import { noise, PALETTE } from '@tallgrass/art'
import { Container, Sprite, Texture } from 'pixi.js'
import { createSurface, type Surface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'
import type { Timeline } from '../timeline.ts'

/** Specks, repeated over the screen, that move by `x` and `y` pixels a second. */
interface Fall extends Cell {
  readonly count: number
  readonly color: string
  readonly sway?: number
  draw(surface: Surface, seed: number): void
}

interface Look {
  readonly wash: string
  readonly falls: readonly Fall[]
}

const SIDE = 256
const LIGHTNING = { everyMs: 7000, ms: 260 }

function speck(width: number, height = width): Fall['draw'] {
  return (surface) => surface.fillRect(0, 0, width, height)
}

function streak(surface: Surface, seed: number): void {
  for (let part = 0; part < 2 + (seed % 2); part++) surface.fillRect(-part, part * 3, 1, 3)
}

function flake(surface: Surface): void {
  surface.fillRect(1, 0, 1, 3)
  surface.fillRect(0, 1, 3, 1)
}

function wisp(surface: Surface, seed: number): void {
  const length = 60 + (seed % 70)
  for (const [row, share] of [0.35, 0.7, 0.92, 1, 1, 0.85, 0.5].entries()) {
    const width = Math.round(length * share)
    surface.fillRect(Math.round((length - width) / 2) + row * 2, row * 3, width, 3)
  }
}

function rain(count: number): Fall[] {
  return [
    { count, color: '#c0f0fc80', x: -60, y: 190, draw: streak },
    { count, color: '#e0e8f8d0', x: -95, y: 290, draw: streak },
  ]
}

const WEATHER: Readonly<Record<(typeof WEATHERS)[number], Look>> = {
  rain: { wash: '#30408c28', falls: rain(34) },
  storm: { wash: '#1c28486c', falls: rain(80) },
  snow: {
    wash: '#e0e8f838',
    falls: [
      { count: 50, color: PALETTE.C, x: -5, y: 16, sway: 3, draw: speck(2) },
      { count: 28, color: PALETTE.w, x: -9, y: 28, sway: 6, draw: flake },
    ],
  },
  mist: {
    wash: '#e0e8f850',
    falls: [
      { count: 9, color: '#fffdf524', x: 4, y: 0, draw: wisp },
      { count: 7, color: '#fffdf524', x: 9, y: 0, sway: 2, draw: wisp },
    ],
  },
  sandstorm: {
    wash: '#d4a87460',
    falls: [
      { count: 6, color: '#f4e4b030', x: 90, y: 8, draw: wisp },
      { count: 110, color: PALETTE.P, x: 230, y: 30, sway: 8, draw: speck(4, 1) },
    ],
  },
  ash: {
    wash: '#504c6c48',
    falls: [
      { count: 60, color: PALETTE.e, x: 4, y: 13, sway: 4, draw: speck(2) },
      { count: 10, color: PALETTE.y, x: 8, y: -16, sway: 6, draw: speck(1, 2) },
    ],
  },
}

function paint({ count, color, draw }: Fall, layer: number): Texture {
  const surface = createSurface(SIDE, SIDE)
  surface.fillStyle = color
  for (let index = 0; index < count; index++) {
    const [x, y] = [1, 2].map((axis) => noise(index, layer * 7 + axis) % SIDE)
    // Whatever crosses an edge comes in again at the other.
    for (const corner of [0, 1, 2, 3]) {
      surface.setTransform(1, 0, 0, 1, x - (corner & 1) * SIDE, y - (corner >> 1) * SIDE)
      draw(surface, x + y)
    }
  }
  return textureOf(surface.canvas)
}

function wash(color: string): Sprite {
  const alpha = Number.parseInt(color.slice(7), 16) / 255
  return new Sprite({ texture: Texture.WHITE, tint: color.slice(0, 7), alpha })
}

/** The weather, over the whole of the screen. */
export class Weather {
  readonly root = new Container()
  private readonly washes: Sprite[]
  private readonly layers: { fall: Fall; texture: Texture; tiles: Container }[]
  private readonly flash?: Sprite
  /** The last stroke of lightning, and whether the flash limit let it show. */
  private stroke = { number: -1, isShown: false }

  constructor(weather: string) {
    const look = Object.entries(WEATHER).find(([name]) => name === weather)?.[1]
    this.flash = weather === 'storm' ? wash('#fffdf500') : undefined
    this.washes = look ? [wash(look.wash)] : []
    if (this.flash) this.washes.push(this.flash)
    this.layers = (look?.falls ?? []).map((fall, index) => ({
      fall,
      texture: paint(fall, index),
      tiles: new Container(),
    }))
    for (const part of [...this.washes, ...this.layers.map(({ tiles }) => tiles)])
      this.root.addChild(part)
  }

  /** `seen` is the part of the world on the screen, so that what falls stays with the land. */
  update({ x, y, width, height }: Rect, timeline: Timeline): void {
    const { elapsed, reducedMotion } = timeline
    const seconds = reducedMotion ? 0 : elapsed / 1000
    const [columns, rows] = [width, height].map((length) => Math.ceil(length / SIDE) + 1)
    const wrap = (at: number): number => (((Math.round(at) % SIDE) + SIDE) % SIDE) - SIDE
    for (const sprite of this.washes) sprite.setSize(width + 1, height + 1)
    for (const { fall, texture, tiles } of this.layers) {
      while (tiles.children.length < columns * rows) tiles.addChild(new Sprite(texture))
      tiles.children.forEach((tile, index) => {
        tile.position.set((index % columns) * SIDE, Math.floor(index / columns) * SIDE)
      })
      const sway = Math.sin(seconds * 1.3) * (fall.sway ?? 0)
      tiles.position.set(wrap(fall.x * seconds + sway - x), wrap(fall.y * seconds - y))
    }
    if (this.flash) this.flash.alpha = this.lightning(timeline) * 0.4
  }

  /** How bright it is, from 0 to 1. */
  private lightning({ elapsed, reducedMotion, flashes }: Timeline): number {
    const { everyMs, ms } = LIGHTNING
    const left = 1 - (elapsed % everyMs) / ms
    if (reducedMotion || left <= 0) return 0
    const number = Math.floor(elapsed / everyMs)
    if (number !== this.stroke.number) this.stroke = { number, isShown: flashes.allows(ms) }
    return this.stroke.isShown ? left : 0
  }

  destroy(): void {
    this.root.destroy({ children: true })
    for (const { texture } of this.layers) texture.destroy(true)
  }
}
