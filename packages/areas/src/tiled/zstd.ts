// Not zstddec, the reference decoder in WebAssembly: it must be awaited, is eight times the download,
// and gives the same empty result for damaged data as for data that inflates too far.
import { Decompress } from 'fzstd'
import { inflateWithin, OverflowError } from '../reading/inflate.ts'

// The frame's layout is that of RFC 8878, section 3.1.1.
const MAGIC = [0x28, 0xb5, 0x2f, 0xfd]
const SINGLE_SEGMENT = 0x20
const HAS_CHECKSUM = 0x04
const RESERVED_OR_DICTIONARY = 0x0b
const RUN_BLOCK = 1
const MIN_WINDOW_LOG = 10

/**
 * Decompresses one frame of at most `limit` bytes. Given a buffer, fzstd does not say whether the
 * data fell short of it or ran over. As a stream it allocates whatever window a frame asks for,
 * up to 2 GB, so it gets the frame's blocks under a header of ours: no honest frame can
 * refer further back than its own length.
 */
export function unzstdWithin(bytes: Uint8Array, limit: number): Uint8Array {
  const flags = bytes[4]
  if (MAGIC.some((byte, at) => bytes[at] !== byte) || flags & RESERVED_OR_DICTIONARY) {
    throw new Error('Not a plain zstd frame')
  }
  const sizeAt = flags & SINGLE_SEGMENT ? 5 : 6
  const sizeLength = [flags & SINGLE_SEGMENT ? 1 : 0, 2, 4, 8][flags >> 6]
  const size = littleEndian(bytes, sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0)
  if (size > limit) throw new OverflowError()

  const start = sizeAt + sizeLength
  const end = endOfBlocks(bytes, start, limit)
  if (end + (flags & HAS_CHECKSUM ? 4 : 0) !== bytes.length) throw new Error('Not one whole frame')
  const windowLog = Math.max(MIN_WINDOW_LOG, Math.ceil(Math.log2(limit + 1)))
  const header = [...MAGIC, 0, (windowLog - MIN_WINDOW_LOG) << 3]
  const frame = new Uint8Array(header.length + end - start)
  frame.set(header)
  frame.set(bytes.subarray(start, end), header.length)
  return inflateWithin(Decompress, frame, limit)
}

/** Every block costs a copy of the window, so a flood of tiny ones is refused too. */
function endOfBlocks(bytes: Uint8Array, start: number, limit: number): number {
  let at = start
  for (let blocks = 0; blocks < 16 + limit / 4096; blocks++) {
    const header = littleEndian(bytes, at, 3)
    const isRun = ((header >> 1) & 3) === RUN_BLOCK
    at += 3 + (isRun ? 1 : header >> 3)
    if (at > bytes.length) throw new Error('The frame is cut off')
    if (header & 1) return at
  }
  throw new OverflowError()
}

function littleEndian(bytes: Uint8Array, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0)
}
