import type { Direction } from '@tallgrass/areas'
import { frameOf, OF_THE_LAND, PEOPLE, type Swaps, TOWNSFOLK, themeNamed } from '@tallgrass/art'
import tableUrl from '@tallgrass/art/dist/atlas.json?url'
import imageUrl from '@tallgrass/art/dist/atlas.png?url'
import type { Sprite } from '@tallgrass/engine'
import type { AreaView } from '@tallgrass/overworld'
import type { PixelSprite } from '@tallgrass/pokemon'
import type { Texture } from 'pixi.js'
import { type AtlasPage, loadPage, loadTable } from './atlas-page.ts'
import { FurtherPages } from './further-pages.ts'
import { Sheet } from './overworld/sheet.ts'
import type { OwnArt } from './own-art.ts'
import { createSurface } from './surface.ts'
import { textureOf } from './texture-of.ts'

/** Terrain that the first page has no picture of. */
const FURTHER_TERRAIN = /[-^;&|]/
const PORTRAIT_SIDE = 32

/** The built-in art, and pictures that plug-ins bring. Its textures are shared: never destroy one. */
export class Atlas {
  /** The art in the palette's own colours. */
  readonly sheet: Sheet
  /** Whom `person` stands for. The map keeps it to the one beside the player, so that they match. */
  townsperson = TOWNSFOLK[0]
  /** The pictures of the game in hand, if it has any. They win over built-in names. */
  own?: OwnArt
  private readonly themed = new Map<Swaps, Sheet>()
  private readonly pages: AtlasPage[]
  private readonly further: FurtherPages
  private readonly custom = new Map<string, Texture>()
  private readonly keys = new WeakMap<PixelSprite, string>()
  private readonly urls = new Map<string, string>()

  constructor(first: AtlasPage) {
    this.pages = [first]
    this.further = new FurtherPages(this.pages)
    this.sheet = new Sheet(this.pages)
  }

  /** Changes whenever a page of the art arrives. */
  get pageCount(): number {
    return this.pages.length
  }

  /** Downloads the art that is yet to be needed. */
  fetchAhead(): void {
    this.further.loadAhead()
    void this.own?.fetchAhead()
  }

  /** Starts to load what it takes to draw these, and gives a promise only if anything is missing. */
  fetchFor(sprites: readonly Sprite[], area?: AreaView): Promise<unknown> | undefined {
    const { further } = this
    if (further.isWhole && !this.own) return undefined
    const pieces = area ? [...area.decor, ...area.things, ...(area.patches ?? [])] : []
    const all = [...sprites, ...pieces.map(({ sprite }) => sprite)]
    const names = all.filter((sprite) => typeof sprite === 'string')
    const frames = further.isWhole ? [] : names.map((name) => frameOf(name))
    const missing = frames.filter((frame) => !this.sheet.has(frame))
    const isLacking = missing.length > 0 || (!further.hasTerrain && area && this.lacksLandOf(area))
    const own = this.own?.fetch(names)
    return isLacking ? Promise.all([further.load(missing), own]) : own
  }

  /** Whether a sprite has a walk cycle and a shadow. */
  isPerson(name: string): boolean {
    return this.own?.has(name) ? this.own.walks(name) : PEOPLE.includes(name)
  }

  /** The art in a theme's colours, for its land or for its fog. */
  inTheme(name: string, part: 'land' | 'fog'): Sheet {
    const theme = themeNamed(name)
    const swaps = theme[part]
    if (!swaps) return this.sheet
    const sheet = this.themed.get(swaps) ?? new Sheet(this.pages, swaps, theme.frames)
    this.themed.set(swaps, sheet)
    return sheet
  }

  /** A thing or a piece of decor as it looks in a theme, at a beat of its movement. */
  scenery(name: string, theme: string, beat: number): Texture {
    if (OF_THE_LAND.includes(name) && !this.own?.has(name))
      return this.inTheme(theme, 'land').texture(name)
    return this.figure(name, 'south', this.isPerson(name) ? 0 : beat)
  }

  /** A person (16 x 20) or thing. `frame` counts through the walk cycle of four; 0 stands still. */
  figure(sprite: string | PixelSprite, facing: Direction, frame = 0): Texture {
    if (typeof sprite === 'string' && this.own?.has(sprite))
      return this.own.frame(sprite, facing, frame) ?? this.sheet.texture('door')
    if (typeof sprite === 'string')
      return this.sheet.texture(this.orStandIn(frameOf(sprite, facing, frame)))
    const key = this.keys.get(sprite) ?? JSON.stringify(sprite)
    this.keys.set(sprite, key)
    const texture = this.custom.get(key) ?? textureOf(paintPixels(sprite))
    this.custom.set(key, texture)
    return texture
  }

  /** A person at full height, 48 pixels wide and up to 66 tall. Nothing else has such a picture. */
  fullFigure(sprite: string | PixelSprite): Texture | undefined {
    if (typeof sprite === 'string' && this.own?.url(sprite, 'whole') !== undefined)
      return this.own.standing(`${sprite}.portrait`)
    const name = this.fullFrameOf(sprite)
    return name ? this.sheet.texture(name) : undefined
  }

  /** A data URL of a person's head and shoulders (32 x 32), or of anything else's map picture. */
  portrait(sprite: string | PixelSprite): string {
    return this.urlOf(sprite, PORTRAIT_SIDE)
  }

  /** A data URL of a person at full height, or of anything else's map picture. */
  standing(sprite: string | PixelSprite): string {
    return this.urlOf(sprite)
  }

  private urlOf(sprite: string | PixelSprite, crop?: number): string {
    const own =
      typeof sprite === 'string' ? this.own?.url(sprite, crop ? 'head' : 'whole') : undefined
    if (own !== undefined) return own
    // Reading the state has a panel that shows the picture drawn again when the art arrives.
    const state = [this.further.arrivals.value, this.further.isLate.value]
    const key = JSON.stringify([this.fullFrameOf(sprite) ?? sprite, crop, state])
    if (!this.urls.has(key)) queueMicrotask(() => this.fetchFor([sprite]))
    const url = this.urls.get(key) ?? this.paintPicture(sprite, crop).toDataURL()
    this.urls.set(key, url)
    return url
  }

  private paintPicture(sprite: string | PixelSprite, crop?: number): HTMLCanvasElement {
    if (typeof sprite !== 'string') return paintPixels(sprite)
    const full = this.fullFrameOf(sprite)
    const name = full ?? this.orStandIn(frameOf(sprite))
    const { width, height } = this.sheet.sizeOf(name)
    const surface = full && crop ? createSurface(crop, crop) : createSurface(width, height)
    this.sheet.paint(surface, name, (surface.canvas.width - width) / 2, 0)
    return surface.canvas
  }

  private fullFrameOf(sprite: string | PixelSprite): string | undefined {
    const name = sprite === 'person' ? this.townsperson : sprite
    const isDrawn = typeof name === 'string' && this.sheet.has(`${name}/standing`)
    return isDrawn ? `${name}/standing` : undefined
  }

  /** A frame on its way shows as nothing, and one that is late as the crate. */
  private orStandIn(frame: string): string {
    if (this.sheet.has(frame)) return frame
    return this.further.isLate.peek() ? 'unknown' : 'door'
  }

  private lacksLandOf({ theme, terrain }: AreaView): boolean {
    const [{ table }] = this.pages
    const families = Object.values(themeNamed(theme).frames ?? {})
    return (
      families.some((family) => !table[`${family}/0`]) ||
      terrain.some((row) => FURTHER_TERRAIN.test(row))
    )
  }
}

function paintPixels({ pixels, colors }: PixelSprite): HTMLCanvasElement {
  const surface = createSurface(Math.max(pixels[0]?.length ?? 0, 1), Math.max(pixels.length, 1))
  pixels.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!colors[row[x]]) continue
      surface.fillStyle = colors[row[x]]
      surface.fillRect(x, y, 1, 1)
    }
  })
  return surface.canvas
}

export async function loadAtlas(): Promise<Atlas> {
  return new Atlas(await loadPage(imageUrl, loadTable(tableUrl)))
}
