import { LIMITS, printable } from '@tallgrass/areas'

export interface GivenFile {
  readonly name: string
  readonly bytes: Uint8Array
}

/** Refuses a file that is past the limit before reading any of it. */
export async function readFile(file: File): Promise<GivenFile> {
  if (file.size > LIMITS.fileBytes) {
    throw new Error(
      `${printable(file.name)} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`,
    )
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }
}
