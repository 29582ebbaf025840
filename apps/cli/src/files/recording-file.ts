import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { LIMITS } from '@tallgrass/areas'
import { type Game, type Recording, recordingOf } from '@tallgrass/engine'
import { Failure, UsageError } from '../failures.ts'
import { warn } from '../output.ts'
import { writeAtomically, writeNew } from './write.ts'

function textFor(file: string, recording: Recording): string {
  const text = JSON.stringify(recording)
  if (Buffer.byteLength(text) > LIMITS.fileBytes)
    warn(`${file} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB, and will not play.`)
  return text
}

/** Writes a recording to a file that must not exist yet. */
export function writeRecording(file: string, recording: Recording): void {
  writeNew(file, textFor(file, recording))
}

/** The file of `--record`, which follows a game's latest recorded battle. */
export class RecordingFile {
  private readonly path: string
  /** The frames that the file holds, as a save has them. */
  private written: string | undefined

  private constructor(path: string) {
    this.path = path
  }

  /** Refuses a bad name before anything is played. `others` are the command's other files. */
  static at(
    path: string | undefined,
    others: readonly (string | undefined)[] = [],
  ): RecordingFile | undefined {
    if (path === undefined) return undefined
    if (path === '' || others.some((other) => other && resolve(other) === resolve(path)))
      throw new UsageError('--record needs the name of a file of its own.')
    if (existsSync(path)) throw new Failure(`Cannot write ${path}: it already exists.`)
    return new RecordingFile(path)
  }

  update(game: Game): void {
    const save = game.saveData()
    const recording = save.recording === this.written ? undefined : recordingOf(save)
    if (!recording) return
    if (this.written) writeAtomically(this.path, textFor(this.path, recording))
    else writeRecording(this.path, recording)
    this.written = save.recording
  }

  warnIfUnwritten(): void {
    if (!this.written) warn(`${this.path} was not written: no Standard battle was recorded.`)
  }
}
