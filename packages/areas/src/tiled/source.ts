import { LIMITS } from '../area/limits.ts'
import { FileError, type Place } from '../reading/file-error.ts'
import { printable } from '../reading/printable.ts'
import type { ReadOptions } from '../reading/reading.ts'

export interface AreaOptions extends ReadOptions {
  /** The bytes of a file, by its path from the map's folder. The path may begin with `../`. */
  readonly open?: (relativePath: string) => Uint8Array | undefined
}

/** A part of a map. Parts read from XML know where they stood. */
export interface Part {
  readonly position?: Omit<Place, 'file'>
}

const MAX_NOTICES = 100

/** The map being read: its neighbouring files, and what there is to say about it. */
export class Source {
  readonly #notices = new Set<string>()
  readonly #spent = new Map<string, number>()
  readonly options: AreaOptions

  constructor(options: AreaOptions) {
    this.options = options
  }

  get notices(): string[] {
    return [...this.#notices]
  }

  notice(text: string): void {
    const isFull = this.#notices.size >= MAX_NOTICES
    this.#notices.add(isFull ? 'Further notices are left out.' : printable(text))
  }

  refusal(reason: string, part?: Part): FileError {
    return FileError.at({ file: this.options.file, ...part?.position }, reason)
  }

  /** Counts bytes towards a total, so that many references to one file cannot multiply it. */
  spend(what: string, bytes: number): void {
    const total = (this.#spent.get(what) ?? 0) + bytes
    this.#spent.set(what, total)
    if (total <= LIMITS.fileBytes) return
    const limit = LIMITS.fileBytes / 2 ** 20
    throw this.refusal(`the map's ${what} together pass the limit of ${limit} MB. Use fewer.`)
  }

  open(path: string | undefined): Uint8Array | undefined {
    if (path === undefined) return undefined
    // macOS stores an accent apart from its letter, and other systems keep whichever they are given.
    for (const spelling of new Set([path, path.normalize('NFC'), path.normalize('NFD')])) {
      const bytes = this.options.open?.(spelling)
      if (bytes) return bytes
    }
    return undefined
  }
}

/**
 * The path from the map's folder of a file that `referrer` names ('' for the map itself).
 * URLs, drives and absolute paths have none.
 */
export function resolvePath(referrer: string, reference: string): string | undefined {
  if (/^\s*[\\/]|[:\p{Cc}]/u.test(reference)) return undefined
  const parts = referrer.split('/').slice(0, -1)
  for (const part of reference.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part.trim() !== '' && part !== '.') parts.push(part)
  }
  return parts.join('/') || undefined
}

/** Why a file was not read, to follow its name in a notice. */
export function absence(path: string | undefined): string {
  return path === undefined ? 'is not a path relative to the map' : 'is missing'
}
