import { FileError, placeOf } from './file-error.ts'
import { LIMITS } from './limits.ts'

/** Reads UTF-8, with or without a byte order mark, or UTF-16 with one. */
export function decodeText(bytes: Uint8Array, file: string): string {
  checkFileSize(bytes.length, file)
  const encoding = encodingOf(bytes)
  const text = new TextDecoder(encoding).decode(bytes)
  const bad = text.includes('\uFFFD') && !isWellFormed(bytes, encoding) ? '\uFFFD' : '\0'
  const index = text.indexOf(bad)
  if (index < 0) return text
  throw FileError.at(
    placeOf(file, text, index),
    'this is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as plain UTF-8 text.',
  )
}

export function checkFileSize(bytes: number, file: string): void {
  if (bytes <= LIMITS.fileBytes) return
  const limit = `${LIMITS.fileBytes / 2 ** 20} MB`
  throw FileError.at({ file }, `the file is larger than the limit of ${limit}. Make it smaller.`)
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  return 'utf-8'
}

function isWellFormed(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes)
    return true
  } catch {
    return false
  }
}
