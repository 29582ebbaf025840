import type { Game } from '@tallgrass/engine'
import { messageOf } from '../failures.ts'
import type { SaveFile } from '../files/save-file.ts'
import { warn } from '../output.ts'

const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** Keeps a game's file current. However the process ends, it says so if the file is behind. */
export class Autosave {
  private readonly game: Game
  private readonly file: SaveFile
  /** The save that has yet to reach the file. */
  private pending: readonly string[] | undefined
  private trouble: string | undefined

  constructor(game: Game, file: SaveFile) {
    this.game = game
    this.file = file
    process.once('exit', () => this.close())
  }

  /** Play goes on when the file cannot be written, since a later write may succeed. */
  save(): void {
    const before = this.trouble
    this.pending = undefined
    this.write()
    if (this.trouble === before) return
    warn(this.trouble ? `${this.trouble} Play goes on, unsaved.` : 'The game is saved again.')
    // Only while something is at stake: a listener keeps Ctrl+C from stopping an endless loop.
    for (const signal of SIGNALS) {
      if (!before) process.on(signal, this.onSignal)
      else if (!this.trouble) process.off(signal, this.onSignal)
    }
  }

  private write(): void {
    try {
      this.pending ??= this.game.saveParts()
      this.file.write(this.pending)
      this.trouble = undefined
    } catch (error) {
      this.trouble = messageOf(error)
    }
  }

  private close(): void {
    if (!this.trouble) return
    this.write()
    if (this.trouble) {
      warn(`The end of this game was not saved. ${this.trouble}`)
      process.exitCode = 1
    } else warn(`The game is saved after all, in ${this.file.path}.`)
  }

  private readonly onSignal = (signal: NodeJS.Signals): void => {
    this.close()
    process.off(signal, this.onSignal)
    process.kill(process.pid, signal)
  }
}
