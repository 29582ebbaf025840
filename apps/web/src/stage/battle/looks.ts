import { effect } from '@preact/signals'
import type { Rect } from '@tallgrass/areas'
import type { Texture } from 'pixi.js'
import { fetchSprite } from '../fetched-sprites.ts'
import { drawCreature } from '../figures/draw-creature.ts'
import { download, loadPicture, trim } from '../figures/pictures.ts'
import type { Figure, Side } from '../scene.ts'
import { mayFetchSprites, offerToFetchSprites } from '../sprite-source.ts'
import {
  type Appearance,
  andInUsualColours,
  animatedSpriteUrl,
  smallSpriteUrl,
  sourceNameOf,
} from '../sprite-urls.ts'
import { createSurface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'
import { type GifFrames, readGif } from './gif-frames.ts'

/** What an actor shows. The actor that is given a look releases it. */
export interface Look {
  /** A whole number. */
  readonly zoom: number
  /** Before zooming. */
  readonly height: number
  readonly mirrored?: boolean
  /** A still picture, which is given a bob so that it seems alive. */
  readonly bobs?: boolean
  textureAt(ms: number): Texture
  release(): void
}

export type Size = Pick<Rect, 'width' | 'height'>

/** Kept clear above the near side, for the far side's HP plate. */
const HEADROOM = 56

/** Still pictures face left, so the near side's is mirrored. */
function stillLook(side: Side, canvas: HTMLCanvasElement, zoom: number): Look {
  const texture = textureOf(canvas)
  return {
    zoom,
    height: canvas.height,
    mirrored: side === 0,
    bobs: true,
    textureAt: () => texture,
    release: () => texture.destroy(true),
  }
}

export function drawnLook(side: Side, { species, elements }: Figure): Look {
  const clay =
    side === 0 ? drawCreature(species, elements, 120, 'back') : drawCreature(species, elements, 96)
  return stillLook(side, trim(clay.toCanvas()), 1)
}

/** One texture for the whole animation, painted again when the frame changes. */
function playGif({ width, height, duration, frames }: GifFrames, zoom: number): Look {
  const context = createSurface(width, height)
  const image = context.createImageData(width, height)
  const texture = textureOf(context.canvas)
  let shown: Uint8ClampedArray | undefined
  return {
    zoom,
    height,
    textureAt(ms) {
      const { pixels } = frames.find(({ end }) => end > ms % duration) ?? frames[0]
      if (pixels === shown) return texture
      shown = pixels
      image.data.set(pixels)
      context.putImageData(image, 0, 0)
      texture.source.update()
      return texture
    },
    release: () => texture.destroy(true),
  }
}

async function loadGif(url: string): Promise<GifFrames | undefined> {
  const blob = await download(url)
  return blob
    ?.arrayBuffer()
    .then(readGif)
    .catch(() => undefined)
}

/** The near side is drawn one step larger, to bring it close, if it then fits its half of the box. */
function zoomFor(side: Side, least: number, { width, height }: Size, box: Size): number {
  const fits = width * (least + 1) <= box.width / 2 && height * (least + 1) <= box.height - HEADROOM
  return side === 0 && fits ? least + 1 : least
}

async function loadOwnLook(
  side: Side,
  figure: Appearance & Pick<Figure, 'substitute'>,
  box: Size,
): Promise<Look | undefined> {
  const view = side === 0 ? 'back' : 'front'
  const animated = figure.substitute
    ? `sprites/${view}/substitute.gif`
    : animatedSpriteUrl(view, figure)
  if (animated) {
    const gif = await loadGif(animated)
    return gif && playGif(gif, zoomFor(side, 1, gif, box))
  }
  const small = await loadPicture(smallSpriteUrl(figure.species, figure.form, figure.shiny))
  return small && stillLook(side, small, zoomFor(side, 2, small, box))
}

/** The best image that the game itself has, or nothing if there is none or it fails to load. */
export async function loadLook(side: Side, figure: Figure, box: Size): Promise<Look | undefined> {
  for (const colours of andInUsualColours(figure)) {
    const look = await loadOwnLook(side, colours, box)
    if (look) return look
  }
  return undefined
}

/** Hands over the real sprite of one that has none here, whenever it comes, until told to stop. */
export function watchForSprite(
  side: Side,
  figure: Figure,
  box: Size,
  wear: (look: Look) => void,
): () => void {
  if (figure.substitute || !sourceNameOf(figure)) return () => {}
  offerToFetchSprites()
  return effect(() => {
    let isWanted = mayFetchSprites()
    void fetchSprite(side === 0 ? 'back' : 'front', figure).then((sprite) => {
      if (!sprite || !isWanted) return
      const look = stillLook(side, sprite.canvas, zoomFor(side, 1, sprite.canvas, box))
      wear({ ...look, mirrored: side === 0 && sprite.view === 'front' })
    })
    return () => {
      isWanted = false
    }
  })
}
