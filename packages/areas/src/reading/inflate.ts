/** Compressed data turned out to hold more than it may. */
export class OverflowError extends Error {}

/** The shape that fflate's and fzstd's streams share. */
type Stream = new (
  onData: (chunk: Uint8Array) => void,
) => { push(chunk: Uint8Array, final: boolean): void }

/** Deflate grows at most about 1,000-fold, so one slice can never yield more than some 4 MB. */
const SLICE = 4096

/** Decompresses slice by slice, and stops as soon as the output passes `limit` bytes. */
export function inflateWithin(Decoder: Stream, bytes: Uint8Array, limit: number): Uint8Array {
  // No encoder doubles its input, so anything longer is padding that would only cost time.
  if (bytes.length > limit * 2 + SLICE) throw new OverflowError()
  const chunks: Uint8Array[] = []
  let length = 0
  const stream = new Decoder((chunk) => {
    length += chunk.length
    if (length > limit) throw new OverflowError()
    chunks.push(chunk)
  })
  for (let at = 0; at < bytes.length; at += SLICE) {
    stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length)
  }
  const output = new Uint8Array(length)
  let filled = 0
  for (const chunk of chunks) {
    output.set(chunk, filled)
    filled += chunk.length
  }
  return output
}
