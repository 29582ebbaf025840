import type { Direction } from '@tallgrass/areas'
import {
  type FrameTable,
  PEOPLE,
  SPRITE_NAMES,
  type Swaps,
  TOWNSFOLK,
  themeNamed,
} from '@tallgrass/art'
import tableUrl from '@tallgrass/art/dist/atlas.json?url'
import imageUrl from '@tallgrass/art/dist/atlas.png?url'
import type { PixelSprite } from '@tallgrass/engine'
import type { Texture } from 'pixi.js'
import { Sheet } from './overworld/sheet.ts'
import { createSurface, textureOf } from './overworld/surface.ts'

/** The frame that each part of the walk cycle shows: stand, one foot, stand, the other. */
const WALK_CYCLE = [0, 1, 0, 2]

/** The built-in art, and pictures that plug-ins bring. Its textures are shared: never destroy one. */
export class Atlas {
  /** The art in the palette's own colours. */
  readonly sheet: Sheet
  private readonly themed = new Map<Swaps, Sheet>()
  private readonly custom = new Map<string, Texture>()
  private readonly portraits = new Map<string, string>()

  constructor(sheet: Sheet) {
    this.sheet = sheet
  }

  /** The art in a theme's colours, for its land or for its fog. */
  inTheme(name: string, part: 'land' | 'fog'): Sheet {
    const theme = themeNamed(name)
    const swaps = theme[part]
    if (!swaps) return this.sheet
    const sheet = this.themed.get(swaps) ?? this.sheet.recoloured(swaps, theme.frames)
    this.themed.set(swaps, sheet)
    return sheet
  }

  /** A person (16 x 20) or thing. `frame` counts through the walk cycle of four; 0 stands still. */
  figure(sprite: string | PixelSprite, facing: Direction, frame = 0): Texture {
    if (typeof sprite === 'string') return this.sheet.texture(frameOf(sprite, facing, frame))
    const key = JSON.stringify(sprite)
    const texture = this.custom.get(key) ?? textureOf(paintPixels(sprite))
    this.custom.set(key, texture)
    return texture
  }

  /** The figure facing south, as a data URL of one pixel per pixel. */
  portrait(sprite: string | PixelSprite): string {
    const key = JSON.stringify(sprite)
    const url = this.portraits.get(key) ?? this.paintPortrait(sprite).toDataURL()
    this.portraits.set(key, url)
    return url
  }

  private paintPortrait(sprite: string | PixelSprite): HTMLCanvasElement {
    if (typeof sprite !== 'string') return paintPixels(sprite)
    const name = frameOf(sprite, 'south', 0)
    const { width, height } = this.sheet.sizeOf(name)
    const surface = createSurface(width, height)
    this.sheet.paint(surface, name, 0, 0)
    return surface.canvas
  }
}

function frameOf(sprite: string, facing: Direction, frame: number): string {
  const name = sprite === 'person' ? TOWNSFOLK[0] : sprite
  if (PEOPLE.includes(name)) return `${name}/${facing}/${WALK_CYCLE[frame % WALK_CYCLE.length]}`
  return SPRITE_NAMES.includes(name) ? name : 'unknown'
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

async function download(url: string): Promise<Response> {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`The game's art did not load: ${url} gave ${response.status}.`)
  return response
}

export async function loadAtlas(): Promise<Atlas> {
  const [image, table] = await Promise.all([
    download(imageUrl).then(async (response) => createImageBitmap(await response.blob())),
    download(tableUrl).then((response): Promise<FrameTable> => response.json()),
  ])
  const surface = createSurface(image.width, image.height)
  surface.drawImage(image, 0, 0)
  image.close()
  return new Atlas(new Sheet(surface, table))
}
