import { type FrameTable, PALETTE, type Swaps } from '@tallgrass/art'
import type { Texture } from 'pixi.js'
import { createSurface, type Surface } from './surface.ts'
import { textureOf } from './texture-of.ts'

/** One image of the built-in art, and where its frames lie. */
export interface AtlasPage {
  readonly surface: Surface
  readonly table: FrameTable
  readonly texture: Texture
  /** No theme changes its colours. */
  readonly keepsColors?: boolean
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`The game's art did not load: ${url} gave ${response.status}.`)
  return response
}

export async function loadTable(url: string): Promise<FrameTable> {
  return (await download(url)).json()
}

export async function loadPage(imageUrl: string, frames: Promise<FrameTable>): Promise<AtlasPage> {
  const [image, table] = await Promise.all([
    download(imageUrl).then(async (response) => createImageBitmap(await response.blob())),
    frames,
  ])
  const surface = createSurface(image.width, image.height)
  surface.drawImage(image, 0, 0)
  image.close()
  return { surface, table, texture: textureOf(surface.canvas) }
}

/** A copy with colours swapped. */
export function recolourPage(page: AtlasPage, swaps: Swaps): AtlasPage {
  const { width, height } = page.surface.canvas
  const image = page.surface.getImageData(0, 0, width, height)
  swapColors(new DataView(image.data.buffer), swaps)
  const surface = createSurface(width, height)
  surface.putImageData(image, 0, 0)
  return { surface, table: page.table, texture: textureOf(surface.canvas) }
}

/** A canvas rounds the colour of see-through pixels, so those are known by their alpha alone. */
function identify(rgba: number): number {
  const alpha = rgba & 0xff
  return alpha === 0xff ? rgba : alpha
}

function swapColors(pixels: DataView, swaps: Swaps): void {
  const parse = (color: string): number => Number.parseInt(color.slice(1).padEnd(8, 'f'), 16)
  const table = new Map(
    Object.entries(swaps).map(([key, color]) => [identify(parse(PALETTE[key])), parse(color)]),
  )
  for (let offset = 0; offset < pixels.byteLength; offset += 4) {
    const color = table.get(identify(pixels.getUint32(offset)))
    if (color !== undefined) pixels.setUint32(offset, color)
  }
}
