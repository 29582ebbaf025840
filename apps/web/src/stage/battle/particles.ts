import type { Cell } from '@tallgrass/areas'
import type { ElementName } from '@tallgrass/pokemon'
import { Container, Sprite, type Texture } from 'pixi.js'
import { type StampName, stampRows } from '../../../../../assets/art/battle/stamps.ts'
import { ELEMENT_RAMPS } from '../figures/element-ramps.ts'
import { textureOf } from '../texture-of.ts'
import type { Timeline } from '../timeline.ts'
import { PixelBrush } from './pixel-brush.ts'

/** One particle, part of the way through its life. */
export interface Particle {
  readonly from: Cell
  readonly to: Cell
  /** From 0 to 1. */
  readonly age: number
  readonly index: number
  readonly count: number
}

export type Path = (moment: Particle) => Cell

export interface Spray {
  readonly stamp: StampName
  /** The element whose colours the stamp takes. */
  readonly tint: ElementName
  readonly path: Path
  readonly count: number
  /** The share of the spray's time for which each particle lives; 1 starts them together. */
  readonly life: number
  readonly zoom?: number
}

export class Particles {
  readonly root = new Container()
  /** At most one for each stamp and element, and each about 12 px square. */
  private readonly textures = new Map<string, Texture>()
  private readonly timeline: Timeline

  constructor(timeline: Timeline) {
    this.timeline = timeline
  }

  async emit(spray: Spray, ms: number, from: Cell, to = from): Promise<void> {
    const { count, life, path, zoom = 1 } = spray
    const texture = this.textureFor(spray)
    const sprites = Array.from({ length: count }, () =>
      this.root.addChild(new Sprite({ texture, scale: zoom })),
    )
    await this.timeline.animate(ms, (progress) => {
      sprites.forEach((sprite, index) => {
        const age = (progress - ((1 - life) * index) / Math.max(1, count - 1)) / life
        const { x, y } = path({ from, to, age, index, count })
        sprite.visible = age > 0 && age < 1
        sprite.position.set(Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2))
      })
    })
    for (const sprite of sprites) sprite.destroy()
  }

  private textureFor({ stamp, tint }: Spray): Texture {
    const key = `${stamp} ${tint}`
    const texture = this.textures.get(key) ?? paintStamp(stamp, tint)
    this.textures.set(key, texture)
    return texture
  }
}

function paintStamp(stamp: StampName, tint: ElementName): Texture {
  const rows = stampRows(stamp)
  const brush = new PixelBrush(Math.max(...rows.map((row) => row.length)), rows.length)
  rows.forEach((row, y) => {
    for (const [x, key] of [...row].entries()) {
      if (key === '.') continue
      brush.rect(key === 'w' ? '#ffffff' : ELEMENT_RAMPS[tint][Number(key) - 1], x, y, 1, 1)
    }
  })
  return textureOf(brush.canvas)
}
