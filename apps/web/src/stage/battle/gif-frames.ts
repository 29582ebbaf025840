import { decompressFrames, type ParsedFrame, parseGIF } from 'gifuct-js'

export interface GifFrames {
  readonly width: number
  readonly height: number
  readonly duration: number
  /** Whole pictures as RGBA, each with the time at which it gives way to the next. */
  readonly frames: readonly { readonly pixels: Uint8ClampedArray; readonly end: number }[]
}

const CLEAR_PATCH = 2
const RESTORE_PREVIOUS = 3
const USUAL_DELAY_MS = 100

function applyPatch(picture: Uint32Array, width: number, { dims, patch }: ParsedFrame): void {
  const colors = new Uint32Array(patch.buffer)
  for (let index = 0; index < colors.length; index++) {
    if (patch[index * 4 + 3] === 0) continue
    const row = dims.top + Math.floor(index / dims.width)
    picture[row * width + dims.left + (index % dims.width)] = colors[index]
  }
}

function clearPatch(picture: Uint32Array, width: number, { dims }: ParsedFrame): void {
  for (let row = dims.top; row < dims.top + dims.height; row++) {
    picture.fill(0, row * width + dims.left, row * width + dims.left + dims.width)
  }
}

/**
 * Pixi's own `GifSource` wipes the whole picture where a frame asks for only its patch to be
 * cleared, which makes most of Pikachu vanish. So its decoder's patches are composed here.
 */
export function readGif(file: ArrayBuffer): GifFrames {
  const gif = parseGIF(file)
  const { width, height } = gif.lsd
  let picture = new Uint32Array(width * height)
  let duration = 0
  const frames = decompressFrames(gif, true).map((frame) => {
    const shown = picture.slice()
    applyPatch(shown, width, frame)
    if (frame.disposalType !== RESTORE_PREVIOUS) picture = shown.slice()
    if (frame.disposalType === CLEAR_PATCH) clearPatch(picture, width, frame)
    duration += frame.delay || USUAL_DELAY_MS
    return { pixels: new Uint8ClampedArray(shown.buffer), end: duration }
  })
  if (frames.length === 0) throw new Error('The GIF has no frames.')
  return { width, height, duration, frames }
}
