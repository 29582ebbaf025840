import { LIMITS } from '../area/limits.ts'
import { FileError, type Place } from '../reading/file-error.ts'

/** A level of groups or properties takes up to two of brackets or tags, inside the map's own. */
export const MAX_DEPTH = LIMITS.nesting * 2 + 16

/** Elements, objects and lists in one file, not counting the cells of layers. */
export const MAX_PARTS = 200_000

export const TOO_DEEP = `the nesting passes the limit of ${LIMITS.nesting} levels. Flatten it.`

export function structureError(place: Place, depth: number): FileError {
  const tooMany = `the file passes the limit of ${MAX_PARTS} parts. Use fewer objects.`
  return FileError.at(place, depth > MAX_DEPTH ? TOO_DEEP : tooMany)
}
