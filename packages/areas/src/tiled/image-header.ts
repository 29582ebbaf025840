import { BMP } from 'image-size/types/bmp'
import { GIF } from 'image-size/types/gif'
import { JPG } from 'image-size/types/jpg'
import { PNG } from 'image-size/types/png'
import { WEBP } from 'image-size/types/webp'

/** Those that every browser shows, by their media subtypes. */
const FORMATS = { png: PNG, jpeg: JPG, gif: GIF, webp: WEBP, bmp: BMP }

export interface ImageHeader {
  readonly format: string
  readonly width: number
  readonly height: number
}

/** What a picture is by its first bytes, whatever its name; undefined if it is none we show. */
export function imageHeader(bytes: Uint8Array): ImageHeader | undefined {
  // The library reads past the end of a view, into whatever shares its buffer.
  const own = new Uint8Array(bytes)
  try {
    const [format, reader] = Object.entries(FORMATS).find(([, each]) => each.validate(own)) ?? []
    return format && reader ? { ...reader.calculate(own), format } : undefined
  } catch {
    return undefined
  }
}
