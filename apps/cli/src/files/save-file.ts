import { statSync } from 'node:fs'
import { checkFileSize, decodeText } from '@tallgrass/areas'
import { type Game, readSave, type SaveData } from '@tallgrass/engine'
import { Failure, onFile } from '../failures.ts'
import { opening, readBytes } from './read.ts'
import { removeDrafts, writeAtomically } from './write.ts'

/** The file behind `--save`. It replaces only what it has itself read or written. */
export class SaveFile {
  readonly path: string
  /** What the file held at the start, if it existed. */
  readonly found: SaveData | undefined
  private version: string | undefined

  constructor(path: string) {
    this.path = path
    this.version = this.versionOnDisk()
    if (this.version) this.found = opening(path, () => readSave(decodeText(readBytes(path), path)))
  }

  /** Shows, before any progress is at stake, that the file can be kept. It changes no save. */
  begin(game: Game): void {
    this.write(this.found ? JSON.stringify(this.found) : game.save())
    onFile('write', this.path, () => removeDrafts(this.path))
  }

  write(text: string): void {
    const onDisk = this.versionOnDisk()
    if (onDisk && onDisk !== this.version) {
      throw new Failure(`Cannot write ${this.path}: another game or program has changed it.`)
    }
    // A file past the limit would never open again.
    checkFileSize(Buffer.byteLength(text), this.path)
    writeAtomically(this.path, text)
    this.version = this.versionOnDisk()
  }

  private versionOnDisk(): string | undefined {
    const stats = onFile('read', this.path, () => statSync(this.path, { throwIfNoEntry: false }))
    return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`
  }
}
