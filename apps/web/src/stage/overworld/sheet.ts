import type { Rect } from '@tallgrass/areas'
import { type FrameTable, type Swaps, standInFor, type Theme } from '@tallgrass/art'
import type { Stamps } from '@tallgrass/art/map'
import { Rectangle, Texture } from 'pixi.js'
import { type AtlasPage, recolourPage } from '../atlas-page.ts'
import type { Surface } from '../surface.ts'

interface Frame {
  readonly page: AtlasPage
  readonly place: FrameTable[string]
}

/** What the first page can show in place of a frame whose own page failed to load. */
const MAKESHIFTS: Readonly<Record<string, string>> = {
  flooring: 'floor/0',
  facing: 'wall',
  'wall-top': 'wall',
  counter: 'wall',
  ice: 'paving/4',
}

/** The art in one set of colours. Its frames can be shown as textures, or painted. */
export class Sheet implements Stamps<Surface> {
  private readonly pages: readonly AtlasPage[]
  private readonly swaps?: Swaps
  private readonly standIns: Theme['frames']
  private readonly recoloured = new Map<AtlasPage, AtlasPage>()
  private readonly frames = new Map<string, Frame>()
  private readonly textures = new Map<string, Texture>()

  /** `pages` is the atlas's own list, which grows. */
  constructor(pages: readonly AtlasPage[], swaps?: Swaps, standIns?: Theme['frames']) {
    this.pages = pages
    this.swaps = swaps
    this.standIns = standIns
  }

  /** Whether a frame, or the one that stands in for it, has been loaded. */
  has(name: string): boolean {
    return this.find(name) !== undefined
  }

  sizeOf(name: string): Pick<Rect, 'width' | 'height'> {
    const [, , width, height] = this.nearest(name)?.place ?? [0, 0, 0, 0]
    return { width, height }
  }

  /** A frame, or only its top `rows`. */
  texture(name: string, rows?: number): Texture {
    const key = `${name}:${rows}:${this.pages.length}`
    let texture = this.textures.get(key)
    if (!texture) {
      const found = this.nearest(name)
      if (!found) return Texture.EMPTY
      const [x, y, width, height] = found.place
      const frame = new Rectangle(x, y, width, rows ?? height)
      texture = new Texture({ source: found.page.texture.source, frame })
      this.textures.set(key, texture)
    }
    return texture
  }

  paint(target: Surface, name: string, left: number, top: number): void {
    const found = this.nearest(name)
    if (!found) return
    const [x, y, width, height] = found.place
    target.drawImage(found.page.surface.canvas, x, y, width, height, left, top, width, height)
  }

  paintPart(target: Surface, name: string, left: number, top: number, part: Rect): void {
    const found = this.nearest(name)
    if (!found) return
    const { width, height } = part
    const [x, y] = [found.place[0] + part.x, found.place[1] + part.y]
    const { canvas } = found.page.surface
    target.drawImage(canvas, x, y, width, height, left + part.x, top + part.y, width, height)
  }

  stand(target: Surface, name: string, x: number, y: number): void {
    const { width, height } = this.sizeOf(name)
    this.paint(target, name, x - Math.floor(width / 2), y - height)
  }

  private nearest(name: string): Frame | undefined {
    return this.find(name) ?? this.locate(MAKESHIFTS[name.split('/')[0]] ?? name)
  }

  private find(name: string): Frame | undefined {
    let frame = this.frames.get(name)
    if (!frame) {
      frame = this.locate(standInFor(name, this.standIns))
      if (frame) this.frames.set(name, frame)
    }
    return frame
  }

  private locate(name: string): Frame | undefined {
    const page = this.pages.find(({ table }) => Object.hasOwn(table, name))
    return page && { page: this.inColours(page), place: page.table[name] }
  }

  /** A page is copied when first drawn from, so most rooms never copy the outdoors. */
  private inColours(page: AtlasPage): AtlasPage {
    if (!this.swaps || page.keepsColors) return page
    const copy = this.recoloured.get(page) ?? recolourPage(page, this.swaps)
    this.recoloured.set(page, copy)
    return copy
  }
}
