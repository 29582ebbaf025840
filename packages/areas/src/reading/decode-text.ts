import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import { LIMITS } from '../area/limits.ts'
import { FileError } from './file-error.ts'

/** What a reader says of a character that it cannot use because the encoding was another. */
export const WRONG_ENCODING =
  'this is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as plain UTF-8 text.'

/** Reads UTF-8, or UTF-16 with a byte order mark. Bytes that are neither become U+FFFD. */
export function decodeText(bytes: Uint8Array, file: string): string {
  checkFileSize(bytes.length, file)
  return legacyHookDecode(bytes)
}

export function checkFileSize(bytes: number, file: string): void {
  if (bytes <= LIMITS.fileBytes) return
  const limit = `${LIMITS.fileBytes / 2 ** 20} MB`
  throw FileError.at({ file }, `the file is larger than the limit of ${limit}. Make it smaller.`)
}
