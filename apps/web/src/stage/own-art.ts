import { signal } from '@preact/signals'
import type { Direction } from '@tallgrass/areas'
import type { Sheet } from '@tallgrass/overworld'
import type { Texture } from 'pixi.js'
import { decoded } from './own-files.ts'
import { frameIn, headIn } from './sheet-layout.ts'
import { createSurface } from './surface.ts'
import { textureOf } from './texture-of.ts'
import type { Timeline } from './timeline.ts'

/** After this the game goes on without the picture, and takes it if it still comes. */
const PATIENCE_MS = 3000
const RETRY_MS = 15_000
/** A larger figure is shrunk to stand in a battle, or behind the opening's dialogue. */
const TALLEST = 96
/** A game with more pictures has the rest fetched on demand, since each is kept decoded. */
const MOST_AHEAD = 256

interface Picture {
  readonly sheet: Sheet
  readonly frames: Map<string, Texture>
  image?: HTMLCanvasElement
  download?: Promise<void>
  isLate?: boolean
}

function canvasOf(texture: Texture): HTMLCanvasElement {
  return texture.source.resource
}

/** The PNGs that a campaign and its plug-ins bring. Each is fetched when it is first wanted. */
export class OwnArt {
  /** Reading it has a panel that shows a picture drawn again when one arrives. */
  private readonly arrivals = signal(0)
  private readonly pictures = new Map<string, Picture>()
  private readonly urls = new WeakMap<Texture, string>()
  private readonly timeline: Timeline

  constructor(art: Readonly<Record<string, Sheet>>, timeline: Timeline) {
    this.timeline = timeline
    for (const [name, sheet] of Object.entries(art))
      this.pictures.set(name, { sheet, frames: new Map() })
  }

  /** False for one that did not load, so that the built-in art stands in for it. */
  has(name: string): boolean {
    const picture = this.pictures.get(name)
    if (picture) void this.load(picture)
    return picture !== undefined && !picture.isLate
  }

  walks(name: string): boolean {
    return this.pictures.get(name)?.sheet.rows === 4
  }

  /** Gives a promise, which never rejects, only if there is something to wait for. */
  fetch(names: readonly string[]): Promise<unknown> | undefined {
    const missing = [...new Set(names)]
      .flatMap((name) => [name, `${name}.portrait`, `${name}.back`])
      .flatMap((name) => this.pictures.get(name) ?? [])
      .filter(({ image, isLate }) => !image && !isLate)
    return missing.length > 0 ? Promise.all(missing.map((one) => this.load(one))) : undefined
  }

  /** One at a time, so that whatever is needed now goes first. */
  async fetchAhead(): Promise<void> {
    for (const picture of [...this.pictures.values()].slice(0, MOST_AHEAD)) await this.load(picture)
  }

  /** Undefined while it is on its way. */
  frame(name: string, facing: Direction = 'south', step = 0): Texture | undefined {
    const picture = this.pictures.get(name)
    if (!picture?.image) return undefined
    const { elapsed, reducedMotion } = this.timeline
    const { image, sheet } = picture
    const { x, y } = frameIn(sheet, facing, step, reducedMotion ? 0 : elapsed)
    return this.cut(picture, `${x},${y}`, () => {
      const width = Math.max(1, Math.floor(image.width / (sheet.columns ?? 1)))
      const height = Math.max(1, Math.floor(image.height / (sheet.rows ?? 1)))
      const surface = createSurface(width, height)
      surface.drawImage(image, -x * width, -y * height)
      return surface.canvas
    })
  }

  /** `NAME.portrait` or `NAME.back`, at a size that fits a battle. */
  standing(name: string): Texture | undefined {
    const picture = this.pictures.get(name)
    const image = picture?.image
    if (!image) return undefined
    return this.cut(picture, 'standing', () => {
      const shrink = Math.ceil(Math.max(image.width, image.height) / TALLEST)
      const [width, height] = [image.width, image.height].map((side) => Math.ceil(side / shrink))
      const surface = createSurface(width, height)
      surface.imageSmoothingEnabled = shrink > 1
      surface.drawImage(image, 0, 0, width, height)
      return surface.canvas
    })
  }

  /** A data URL for a panel. Undefined if the built-in art is to be used, and '' while it is on its way. */
  url(name: string, part: 'head' | 'whole'): string | undefined {
    void this.arrivals.value
    const portrait = `${name}.portrait`
    const source = [portrait, name].find((one) => this.has(one))
    if (!source) return undefined
    const ofPortrait = part === 'head' ? this.head(portrait) : this.standing(portrait)
    const texture = source === name ? this.frame(name) : ofPortrait
    if (!texture) return ''
    const url = this.urls.get(texture) ?? canvasOf(texture).toDataURL()
    this.urls.set(texture, url)
    return url
  }

  private head(name: string): Texture | undefined {
    const picture = this.pictures.get(name)
    const image = picture?.image
    if (!image) return undefined
    return this.cut(picture, 'head', () => {
      const { x, width, height } = headIn(image)
      const surface = createSurface(width, height)
      surface.drawImage(image, -x, 0)
      return surface.canvas
    })
  }

  private cut({ frames }: Picture, key: string, paint: () => HTMLCanvasElement): Texture {
    const texture = frames.get(key) ?? textureOf(paint())
    frames.set(key, texture)
    return texture
  }

  private load(picture: Picture): Promise<void> {
    picture.download ??= new Promise((resolve) => {
      const settle = (image?: HTMLCanvasElement): void => {
        clearTimeout(timer)
        Object.assign(picture, { image, isLate: !image })
        this.arrivals.value++
        resolve()
      }
      const timer = setTimeout(settle, PATIENCE_MS)
      void decoded(picture.sheet.url).then((image) => {
        settle(image)
        if (image) return
        console.warn(`The picture ${picture.sheet.url.slice(0, 80)} could not be loaded.`)
        setTimeout(() => Object.assign(picture, { download: undefined }), RETRY_MS)
      })
    })
    return picture.download
  }
}
