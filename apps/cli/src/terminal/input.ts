import { createInterface } from 'node:readline'

/** The lines of stdin, without the byte order mark that Windows puts before the first. */
export async function* inputLines(): AsyncGenerator<string> {
  const reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })
  try {
    for await (const line of reader) yield line.replace(/^\ufeff/, '')
  } finally {
    process.stdin.destroy()
  }
}
