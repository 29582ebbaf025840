import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { checkFileSize, LIMITS } from '@tallgrass/areas'
import { SaveError } from '@tallgrass/engine'
import { type Advice, readAs, type Wanted } from '@tallgrass/files'
import { withPlace } from '@tallgrass/folders/trace'
import { Failure, onFile } from '../failures.ts'

const CHUNK_BYTES = 64 * 1024

const ADVICE: Advice = {
  area: 'Play it with "tallgrass play --area FILE".',
  team: 'Play it with "tallgrass battle FILE FOE".',
  save: 'Continue it with "tallgrass play --save FILE".',
  replay: 'Watch it with "tallgrass replay FILE".',
  recording: 'Watch it with "tallgrass replay FILE".',
}

/** A pipe or a device has no size to check first, so the limit is also kept while reading. */
function readAll(descriptor: number, file: string): Buffer {
  checkFileSize(fstatSync(descriptor).size, file)
  const chunks: Buffer[] = []
  let total = 0
  while (total <= LIMITS.fileBytes) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
    const length = readSync(descriptor, chunk)
    if (length === 0) break
    chunks.push(chunk.subarray(0, length))
    total += length
  }
  checkFileSize(total, file)
  return Buffer.concat(chunks)
}

/** Reads a user's file, unless it is past the limit on size. */
export function readBytes(file: string): Buffer {
  return onFile('read', file, () => {
    const descriptor = openSync(file, 'r')
    try {
      return readAll(descriptor, file)
    } finally {
      closeSync(descriptor)
    }
  })
}

/** Reads a file with `read`. If that refuses it for being of another kind, this says which. */
export function readFileAs<T>(
  file: string,
  wanted: readonly Wanted[],
  read: (bytes: Buffer) => T,
): T {
  const source = readBytes(file)
  return readAs({ file, source, wanted, advice: ADVICE }, () => read(source))
}

function adviceOn({ problem }: SaveError): string {
  return problem === 'unknown-campaign' ? ' Give its folder with --campaign.' : ''
}

/** Runs `open`, and puts the file's name on a refusal of its save or replay. */
export function opening<T>(file: string, open: () => T): T {
  try {
    return open()
  } catch (error) {
    throw error instanceof SaveError
      ? new Failure(withPlace(`${file}: ${error.message}${adviceOn(error)}`, error))
      : error
  }
}
