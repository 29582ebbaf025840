import { existsSync, statSync } from 'node:fs'
import { format, parse } from 'node:path'
import { decodeText, LIMITS } from '@tallgrass/areas'
import type { Game, SaveData } from '@tallgrass/engine'
import { readSave } from '@tallgrass/overworld'
import { Failure, messageOf, onFile } from '../failures.ts'
import { warn } from '../output.ts'
import { opening, readBytes, readFileAs } from './read.ts'
import { checkWritable, removeDrafts, writeAtomically } from './write.ts'

function sizeOf(path: string): number | undefined {
  return onFile('read', path, () => statSync(path, { throwIfNoEntry: false }))?.size
}

/** It stays the same for as long as nothing touches the file, which then need not be read. */
function stampOf(path: string): string | undefined {
  const stats = onFile('read', path, () => statSync(path, { bigint: true, throwIfNoEntry: false }))
  return stats && [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join()
}

/** The first of game.conflict-1.json, game.conflict-2.json... that is not taken. */
function freeSibling(path: string): string {
  const { dir, name, ext } = parse(path)
  for (let number = 1; ; number++) {
    const sibling = format({ dir, name: `${name}.conflict-${number}`, ext })
    if (!existsSync(sibling)) return sibling
  }
}

/** The file behind `--save`. It replaces only what it has itself read or written. */
export class SaveFile {
  /** Where the game is kept: the file that was asked for or, after a conflict, one beside it. */
  path: string
  /** What the file held at the start, if it existed. */
  readonly found: SaveData | undefined
  private readonly asked: string
  private known: readonly Buffer[] | undefined
  private stamp: string | undefined
  private encoded = new Map<string, Buffer>()
  private open: ((text: string) => unknown) | undefined

  constructor(path: string) {
    this.path = path
    this.asked = path
    if (sizeOf(path) === undefined) return
    this.found = opening(path, () =>
      readFileAs(path, ['save'], (bytes) => {
        this.known = [bytes]
        return readSave(decodeText(bytes, path))
      }),
    )
  }

  /**
   * Shows, before any progress is at stake, that the file can be kept. A save is not touched, and
   * is replaced only by one that `open` has taken from the disk: it may be of an older format.
   */
  begin(game: Game, open: (text: string) => unknown): void {
    if (this.found) {
      checkWritable(this.path)
      this.open = open
    } else this.write(game.saveParts())
    onFile('write', this.path, () => removeDrafts(this.path))
  }

  /** Takes a save as text, or in the pieces of `saveParts`, of which it encodes only the new ones. */
  write(save: string | readonly string[]): void {
    const texts = typeof save === 'string' ? [save] : save
    const pieces = texts.map((text) => this.encoded.get(text) ?? Buffer.from(text))
    // A file past the limit would never open again.
    if (pieces.reduce((size, { length }) => size + length, 0) > LIMITS.fileBytes) {
      const limit = `${LIMITS.fileBytes / 2 ** 20} MB`
      throw new Failure(`Cannot write ${this.path}: the game has outgrown the limit of ${limit}.`)
    }
    const path = this.hasChanged() ? freeSibling(this.asked) : this.path
    writeAtomically(path, pieces, (draft) => this.readBack(draft))
    if (path !== this.path) {
      warn(`Another game or program has changed ${this.path}. This game is now saved in ${path}.`)
    }
    this.path = path
    this.open = undefined
    this.known = pieces
    this.stamp = stampOf(path)
    this.encoded = new Map(texts.map((text, index) => [text, pieces[index]]))
  }

  private readBack(draft: string): void {
    try {
      this.open?.(readBytes(draft).toString())
    } catch (error) {
      const cause = messageOf(error)
      throw new Failure(`${this.path} is kept as it was: its new save would not open. ${cause}`)
    }
  }

  /** In the end by content, since a backup or sync program may touch a file without changing it. */
  private hasChanged(): boolean {
    const stamp = stampOf(this.path)
    if (stamp === undefined || stamp === this.stamp) return false
    const known = this.known && Buffer.concat(this.known)
    return !known || sizeOf(this.path) !== known.length || !readBytes(this.path).equals(known)
  }
}
