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
import type { PixelSprite } from '@tallgrass/pokemon'
import type { Texture } from 'pixi.js'
import { Sheet } from './overworld/sheet.ts'
import { createSurface } from './surface.ts'
import { textureOf } from './texture-of.ts'

/** The frame that each part of the walk cycle shows: stand, one foot, stand, the other. */
const WALK_CYCLE = [0, 1, 0, 2]
const PORTRAIT_SIDE = 32

/** The built-in art, and pictures that plug-ins bring. Its textures are shared: never destroy one. */
export class Atlas {
  /** The art in the palette's own colours. */
  readonly sheet: Sheet
  /** Whom `person` stands for. The map keeps it to the one beside the player, so that they match. */
  townsperson = TOWNSFOLK[0]
  private readonly themed = new Map<Swaps, Sheet>()
  private readonly custom = new Map<string, Texture>()
  private readonly urls = new Map<string, string>()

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

  /** A person at full height, 48 pixels wide and up to 66 tall. Nothing else has such a picture. */
  fullFigure(sprite: string | PixelSprite): Texture | undefined {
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
    const key = JSON.stringify([this.fullFrameOf(sprite) ?? sprite, crop])
    const url = this.urls.get(key) ?? this.paintPicture(sprite, crop).toDataURL()
    this.urls.set(key, url)
    return url
  }

  private paintPicture(sprite: string | PixelSprite, crop?: number): HTMLCanvasElement {
    if (typeof sprite !== 'string') return paintPixels(sprite)
    const full = this.fullFrameOf(sprite)
    const name = full ?? frameOf(sprite, 'south', 0)
    const { width, height } = this.sheet.sizeOf(name)
    const surface = full && crop ? createSurface(crop, crop) : createSurface(width, height)
    this.sheet.paint(surface, name, (surface.canvas.width - width) / 2, 0)
    return surface.canvas
  }

  private fullFrameOf(sprite: string | PixelSprite): string | undefined {
    const name = sprite === 'person' ? this.townsperson : sprite
    return typeof name === 'string' && PEOPLE.includes(name) ? `${name}/standing` : undefined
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
