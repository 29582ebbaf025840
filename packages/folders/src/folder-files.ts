import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs'
import { isAbsolute, join, relative, resolve, sep } from 'node:path'
import { checkFileSize, FileError, isClutter } from '@tallgrass/areas'
import { FOLDER_LIMITS } from './limits.ts'

const MANIFESTS = ['game.ts', 'game.js', 'game.mts', 'game.mjs']
/** What editors leave beside a file. */
const LEFTOVER = /(~|\.(bak|orig|swp|tmp))$|^#.*#$|^node_modules$/i

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path)
  } catch {
    return undefined
  }
}

/** A campaign's files, by their paths from its folder. Nothing outside the folder can be read. */
export class FolderFiles {
  /** As the user gave it. */
  readonly folder: string
  private readonly root: string

  constructor(folder: string) {
    if (!statOf(folder)?.isDirectory())
      throw FileError.at({ file: folder }, 'there is no such folder.')
    this.folder = folder
    this.root = realpathSync(folder)
  }

  get manifest(): string {
    const name = MANIFESTS.find((one) => statOf(join(this.root, one))?.isFile())
    if (name) return name
    const advice =
      'A campaign\'s folder needs one. "tallgrass new-game DIR" writes a game to start from.'
    throw FileError.at({ file: this.folder }, `there is no game.ts here. ${advice}`)
  }

  /** A path as messages show it. */
  shown(path: string): string {
    return join(this.folder, path).replaceAll(sep, '/')
  }

  /** Whether a path, or a link on the way, leads out of the folder. */
  isOutside(path: string): boolean {
    const full = resolve(this.root, path)
    const inside = relative(this.root, statOf(full) ? realpathSync(full) : full)
    return inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside)
  }

  sizeOf(path: string): number {
    return statOf(join(this.root, path))?.size ?? 0
  }

  changedAt(path: string): number {
    return statOf(join(this.root, path))?.mtimeMs ?? 0
  }

  /** Undefined if it is not a plain file: a pipe or a device could block for ever. */
  read(path: string): Uint8Array | undefined {
    const file = this.shown(path)
    if (this.isOutside(path)) throw FileError.at({ file }, "it lies outside the campaign's folder.")
    const stats = statOf(join(this.root, path))
    if (!stats?.isFile()) return undefined
    checkFileSize(stats.size, file)
    try {
      return readFileSync(join(this.root, path))
    } catch (error) {
      throw FileError.at({ file }, `it cannot be read (${(error as NodeJS.ErrnoException).code}).`)
    }
  }

  /** The files under one of its folders, in the order of their paths. */
  list(folder: string, found: string[] = []): string[] {
    const file = this.shown(folder)
    if (!statOf(join(this.root, folder))?.isDirectory()) return found
    if (this.isOutside(folder))
      throw FileError.at({ file }, "it lies outside the campaign's folder.")
    if (folder.split('/').length > FOLDER_LIMITS.depth) {
      throw FileError.at({ file }, `folders pass the limit of ${FOLDER_LIMITS.depth} levels here.`)
    }
    for (const name of readdirSync(join(this.root, folder)).sort()) {
      const path = `${folder}/${name}`
      if (isClutter(name) || LEFTOVER.test(name)) continue
      if (statOf(join(this.root, path))?.isDirectory()) this.list(path, found)
      else found.push(path)
      if (found.length > FOLDER_LIMITS.files) {
        throw FileError.at({ file }, `it passes the limit of ${FOLDER_LIMITS.files} files.`)
      }
    }
    return found
  }

  /** Refuses files that are too large together. */
  checkTotal(folder: string, paths: readonly string[], most: number): void {
    if (paths.reduce((total, path) => total + this.sizeOf(path), 0) <= most) return
    const limit = `${most / 2 ** 20} MB`
    throw FileError.at(
      { file: this.shown(folder) },
      `its files together pass the limit of ${limit}.`,
    )
  }
}
