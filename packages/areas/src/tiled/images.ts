import { LIMITS } from '../area/limits.ts'
import { fromBase64, toBase64 } from '../reading/base64.ts'
import { quotedPath } from '../reading/printable.ts'
import { imageHeader } from './image-header.ts'
import { absence, resolvePath, type Source } from './source.ts'

export interface Image {
  readonly url: string
  readonly width: number
  readonly height: number
}

/** `loss` says what comes of it if the image cannot be used. */
export type ImageLoader = (referrer: string, reference: string, loss: string) => Image | undefined

const MAX_SIDE = 16_384
/** A small file can hold a picture that takes gigabytes once it is decoded. */
const MAX_TOTAL_PIXELS = 64 * 2 ** 20
/** A save carries the images as base64, and has to stay within the size of a file itself. */
const MAX_TOTAL_BYTES = LIMITS.fileBytes / 2

/** Loads one map's images, each once. Any that cannot be used is a notice. */
export function imageLoader(source: Source): ImageLoader {
  const images = new Map<string, Image | undefined>()
  let bytesLeft = MAX_TOTAL_BYTES
  let pixelsLeft = MAX_TOTAL_PIXELS

  return (referrer, reference, loss) => {
    const isEmbedded = reference.startsWith('data:')
    const path = resolvePath(referrer, reference)
    const key = path ?? reference
    if (images.has(key)) return images.get(key)
    const fail = (fault: string): undefined => {
      images.set(key, undefined)
      const name = isEmbedded ? 'An embedded image' : `The image ${quotedPath(key)}`
      source.notice(`${name} ${fault}, so ${loss}.`)
    }

    const bytes = isEmbedded ? embeddedBytes(reference) : source.open(path)
    if (!bytes) return fail(isEmbedded ? 'is damaged' : absence(path))
    const limit = `${MAX_TOTAL_BYTES / 2 ** 20} MB or ${MAX_TOTAL_PIXELS / 2 ** 20} megapixels`
    const tooMuch = `takes the map's images past the limit of ${limit}`
    if (bytes.length > bytesLeft) return fail(tooMuch)
    // A damaged file counts too, since the search for its size may run through all of it.
    bytesLeft -= bytes.length
    const header = imageHeader(bytes)
    if (!header?.width || !header.height)
      return fail('is not a PNG, JPEG, GIF, WebP or BMP picture')
    const { format, width, height } = header
    if (Math.max(width, height) > MAX_SIDE)
      return fail(`passes the limit of ${MAX_SIDE} pixels a side`)
    if (width * height > pixelsLeft) return fail(tooMuch)
    pixelsLeft -= width * height
    const image = { url: `data:image/${format};base64,${toBase64(bytes)}`, width, height }
    images.set(key, image)
    return image
  }
}

function embeddedBytes(url: string): Uint8Array | undefined {
  try {
    return fromBase64(url.slice(url.indexOf(',') + 1))
  } catch {
    return undefined
  }
}
