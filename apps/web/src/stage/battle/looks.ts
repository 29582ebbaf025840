import type { Texture } from 'pixi.js'
import { GifSource } from 'pixi.js/gif'
import { drawCreature } from '../figures/draw-creature.ts'
import { download, loadPicture, textureOf, trim } from '../figures/pictures.ts'
import type { Figure, Side } from '../scene.ts'
import { backSpriteUrl, frontSpriteUrl, smallSpriteUrl } from '../sprite-urls.ts'

/** What an actor shows. The actor that is given a look releases it. */
export interface Look {
  /** A whole number. */
  readonly zoom: number
  readonly mirrored?: boolean
  /** A still picture, which is given a bob so that it seems alive. */
  readonly bobs?: boolean
  textureAt(ms: number): Texture
  release(): void
}

/** A back sprite up to this size is doubled, which brings it close without hiding the far side. */
const LARGEST_DOUBLED = { width: 80, height: 64 }

export function stillLook(canvas: HTMLCanvasElement, zoom: number): Look {
  const texture = textureOf(trim(canvas))
  return { zoom, textureAt: () => texture, release: () => texture.destroy(true) }
}

export function drawnLook(side: Side, { species, elements }: Figure): Look {
  const clay =
    side === 0 ? drawCreature(species, elements, 96, 'back') : drawCreature(species, elements, 80)
  return { ...stillLook(clay.toCanvas(), 1), mirrored: side === 0, bobs: true }
}

async function animatedLook(side: Side, url: string): Promise<Look | undefined> {
  const blob = await download(url)
  if (!blob) return undefined
  try {
    const gif = GifSource.from(await blob.arrayBuffer(), { scaleMode: 'nearest' })
    const fits = gif.width <= LARGEST_DOUBLED.width && gif.height <= LARGEST_DOUBLED.height
    return {
      zoom: side === 0 && fits ? 2 : 1,
      textureAt: (ms) =>
        (gif.frames.find(({ end }) => end > ms % gif.duration) ?? gif.frames[0]).texture,
      release: () => gif.destroy(),
    }
  } catch {
    return undefined
  }
}

/** The best image that there is of a species, or nothing if there is none or it fails to load. */
export async function loadLook(side: Side, species: number): Promise<Look | undefined> {
  const animated = side === 0 ? backSpriteUrl(species) : frontSpriteUrl(species)
  if (animated) return animatedLook(side, animated)
  const small = await loadPicture(smallSpriteUrl(species))
  return small && { ...stillLook(small, 2), mirrored: side === 0, bobs: true }
}
