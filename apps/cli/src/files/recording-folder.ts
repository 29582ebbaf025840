import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { DexError } from '@tallgrass/dex'
import { PluginError } from '@tallgrass/engine'
import type { ScriptedBattle } from '@tallgrass/standard/authors'
import { Failure, onFile, UsageError } from '../failures.ts'
import { warn } from '../output.ts'
import { writeRecording } from './recording-file.ts'

/** The folder of `simulate --record`, with a file for each line whose battle began. */
export class RecordingFolder {
  private readonly path: string
  private battle: ScriptedBattle | undefined

  constructor(path: string) {
    if (path === '') throw new UsageError('--record needs the name of a folder.')
    this.path = path
    const names = onFile('write', path, () => {
      mkdirSync(path, { recursive: true })
      return readdirSync(path)
    })
    const taken = names.find((name) => /^\d+\.json$/.test(name))
    if (taken) throw new Failure(`Cannot write ${join(path, taken)}: it already exists.`)
  }

  readonly follow = (battle: ScriptedBattle): void => {
    this.battle = battle
  }

  /** Writes the battle that was last followed, as far as it got. */
  write(line: number): void {
    const { battle } = this
    this.battle = undefined
    try {
      if (battle) writeRecording(join(this.path, `${line}.json`), battle.recording())
    } catch (error) {
      if (!(error instanceof DexError || error instanceof PluginError)) throw error
      warn(`Line ${line}: ${error.message}`)
    }
  }
}
