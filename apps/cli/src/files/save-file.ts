import { existsSync, statSync } from 'node:fs'
import { format, parse } from 'node:path'
import { decodeText, LIMITS } from '@tallgrass/areas'
import type { Game, SaveData } from '@tallgrass/engine'
import { readSave } from '@tallgrass/overworld'
import { Failure, onFile } from '../failures.ts'
import { warn } from '../output.ts'
import { opening, readBytes, readFileAs } from './read.ts'
import { checkWritable, removeDrafts, writeAtomically } from './write.ts'

function sizeOf(path: string): number | undefined {
  return onFile('read', path, () => statSync(path, { throwIfNoEntry: false }))?.size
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
  private known: Buffer | undefined

  constructor(path: string) {
    this.path = path
    this.asked = path
    if (sizeOf(path) === undefined) return
    this.found = opening(path, () =>
      readFileAs(path, ['save'], (bytes) => {
        this.known = bytes
        return readSave(decodeText(bytes, path))
      }),
    )
  }

  /** Shows, before any progress is at stake, that the file can be kept. A save is not touched. */
  begin(game: Game): void {
    if (this.found) checkWritable(this.path)
    else this.write(game.save())
    onFile('write', this.path, () => removeDrafts(this.path))
  }

  write(text: string): void {
    const bytes = Buffer.from(text)
    // A file past the limit would never open again.
    if (bytes.length > LIMITS.fileBytes) {
      const limit = `${LIMITS.fileBytes / 2 ** 20} MB`
      throw new Failure(`Cannot write ${this.path}: the game has outgrown the limit of ${limit}.`)
    }
    const path = this.hasChanged() ? freeSibling(this.asked) : this.path
    writeAtomically(path, text)
    if (path !== this.path) {
      warn(`Another game or program has changed ${this.path}. This game is now saved in ${path}.`)
    }
    this.path = path
    this.known = bytes
  }

  /** By content, since a backup or sync program may touch a file without changing it. */
  private hasChanged(): boolean {
    const size = sizeOf(this.path)
    if (size === undefined) return false
    return size !== this.known?.length || !readBytes(this.path).equals(this.known)
  }
}
