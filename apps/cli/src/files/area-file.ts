import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { KnownType, Reading } from '@tallgrass/areas'
import { readArea } from '@tallgrass/areas/tiled'
import { readBytes } from './read.ts'

/** A map chooses these paths, so it gets no pipe or device, which could block for ever. */
function isPlainFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** Reads a letter grid, a drawn map, or a Tiled map with the tilesets and images that it names. */
export function readAreaFile(
  file: string,
  types: readonly KnownType[],
  bytes: Uint8Array,
): Reading {
  const open = (relativePath: string): Uint8Array | undefined => {
    const path = join(dirname(file), relativePath)
    return isPlainFile(path) ? readBytes(path) : undefined
  }
  return readArea(bytes, { file, types, open })
}
