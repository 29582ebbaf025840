/**
 * The lines of a stream, with `undefined` for one of more than `limit` characters, which is never
 * held whole. Only a line feed ends a line: `readline` would also split at what JSON text may hold.
 */
export async function* boundedLines(
  chunks: AsyncIterable<string>,
  limit: number,
): AsyncGenerator<string | undefined> {
  let line: string | undefined = ''
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line
        line = ''
      }
      line = line !== undefined && line.length + piece.length <= limit ? line + piece : undefined
    }
  }
  if (line !== '') yield line
}
