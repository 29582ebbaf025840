import { effect, signal, untracked } from '@preact/signals'
import type { App } from '../app.ts'
import { openSave } from '../open-save.ts'

const MOST_KEPT = 200

/** The saves of the game in hand after each of its last commands, the newest last. */
export class Past {
  readonly saves = signal<readonly string[]>([])
  private readonly app: App
  private slot = ''
  private isRewinding = false

  constructor(app: App) {
    this.app = app
    effect(() => {
      if (app.session?.presenter.view.value) untracked(() => this.keep())
    })
  }

  /** Takes back the last command, or the last change made in the inspector. */
  async rewind(): Promise<void> {
    const { app } = this
    const { session } = app
    if (!session || this.isRewinding) return
    this.keep()
    const earlier = this.saves.value.slice(0, -1)
    if (earlier.length === 0) return
    this.isRewinding = true
    const going = session.suspend(async () => {
      session.stopWalking()
      const game = await openSave(earlier[earlier.length - 1], app.launch.plugins)
      await session.autosave.flush()
      if (!(await app.play(game, session.autosave.slot))) return
      app.session?.autosave.changed()
      this.saves.value = earlier.with(-1, game.save())
    })
    await going.finally(() => {
      this.isRewinding = false
    })
  }

  private keep(): void {
    const { session } = this.app
    if (!session || this.isRewinding) return
    const { id } = session.autosave.slot
    const saves = id === this.slot ? this.saves.value : []
    const save = session.game.save()
    this.slot = id
    this.saves.value = save === saves.at(-1) ? saves : [...saves.slice(-MOST_KEPT), save]
  }
}
