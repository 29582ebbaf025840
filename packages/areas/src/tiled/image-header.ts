export interface ImageHeader {
  readonly format: 'png' | 'jpeg' | 'gif' | 'webp' | 'bmp'
  readonly width: number
  readonly height: number
}

/** What a picture is by its first bytes, whatever its name; undefined if it is none we show. */
export function imageHeader(bytes: Uint8Array): ImageHeader | undefined {
  try {
    const start = String.fromCharCode(...bytes.subarray(0, 16))
    return headerOf(start, new DataView(bytes.buffer, bytes.byteOffset, bytes.length))
  } catch (error) {
    // The header is cut off.
    if (error instanceof RangeError) return undefined
    throw error
  }
}

function headerOf(start: string, view: DataView): ImageHeader | undefined {
  if (start.startsWith('\x89PNG\r\n\x1a\n')) {
    return { format: 'png', width: view.getUint32(16), height: view.getUint32(20) }
  }
  if (/^GIF8[79]a/.test(start)) {
    return { format: 'gif', width: view.getUint16(6, true), height: view.getUint16(8, true) }
  }
  if (start.startsWith('BM') && [40, 52, 56, 108, 124].includes(view.getUint32(14, true))) {
    const height = Math.abs(view.getInt32(22, true))
    return { format: 'bmp', width: view.getUint32(18, true), height }
  }
  if (start.startsWith('RIFF') && start.slice(8, 15) === 'WEBPVP8') return webp(start[15], view)
  return start.startsWith('\xff\xd8\xff') ? jpeg(view) : undefined
}

function webp(variant: string, view: DataView): ImageHeader {
  const bits = (at: number, shift: number, count: number): number =>
    (view.getUint32(at, true) >>> shift) & (2 ** count - 1)
  const format = 'webp'
  if (variant === 'X') return { format, width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 }
  if (variant === 'L') return { format, width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 }
  return { format, width: bits(26, 0, 14), height: bits(26, 16, 14) }
}

/** The size is in the start-of-frame segment: markers C0 to CF, less three with other jobs. */
function jpeg(view: DataView): ImageHeader | undefined {
  for (let at = 2; view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1)
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      return { format: 'jpeg', width: view.getUint16(at + 7), height: view.getUint16(at + 5) }
    }
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2)
  }
  return undefined
}
