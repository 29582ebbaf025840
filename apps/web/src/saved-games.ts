import { type Game, type SaveData, SaveError } from '@tallgrass/engine'
import { readSave } from '@tallgrass/overworld'
import type { App } from './app.ts'
import { loadCampaign } from './campaigns.ts'
import { exportStored } from './files/export-game.ts'
import { type NoticeAction, notify } from './notices.ts'
import { openSave } from './open-save.ts'
import type { Slot } from './storage/database.ts'
import { readSlot } from './storage/read-slots.ts'

interface SaveOptions {
  /** Where the save is from. Without one it gets a new slot. */
  readonly slot?: Slot
  readonly dropUnusable?: boolean
}

/** Opens saves for play, and tells the player of whatever stands in the way. */
export class SavedGames {
  private readonly app: App

  constructor(app: App) {
    this.app = app
  }

  /** Opens a stored game. If it will not open, the stored bytes stay as they are. */
  resume(id: string): Promise<void> {
    return this.app.load(async () => {
      const { slot, text, lastGood } = await readSlot(id)
      try {
        await this.playSave(text, { slot })
      } catch (error) {
        const exportIt = { label: 'Export the save', run: () => exportStored(slot) }
        this.refuse(error, text, [...(await this.offerLastGood(lastGood)), exportIt])
      }
    })
  }

  /** Plays a save from outside, in a slot of its own. */
  importSave(text: string, dropUnusable = false): Promise<void> {
    return this.app.load(() =>
      this.playSave(text, { dropUnusable }).catch((error) => this.refuse(error, text)),
    )
  }

  private async openSave(source: string | SaveData, dropUnusable?: boolean): Promise<Game> {
    const save = typeof source === 'string' ? readSave(source) : source
    await loadCampaign(save.campaign)
    return openSave(save, this.app.launch.plugins, dropUnusable)
  }

  private async offerLastGood(text: string | undefined): Promise<NoticeAction[]> {
    if (!text || !(await this.openSave(text).catch(() => undefined))) return []
    return [{ label: 'Open the last good copy', run: () => this.importSave(text) }]
  }

  /** Says why a save will not open, and what can be done. */
  private refuse(error: unknown, text: string, offers: readonly NoticeAction[] = []): void {
    if (!(error instanceof SaveError)) throw error
    const drop = { label: 'Open a copy without it', run: () => this.importSave(text, true) }
    // A topic of its own, so that exporting does not take the other offers away.
    notify('bad-save', error.message, error.canDrop ? [drop, ...offers] : offers)
  }

  /** Plays a save, and says what opening it has changed. */
  private async playSave(text: string, { slot, dropUnusable }: SaveOptions): Promise<void> {
    const save = readSave(text)
    const game = await this.openSave(save, dropUnusable)
    const open = (written: string): Promise<Game> => this.openSave(written)
    const migration = slot && !slot.current.inPieces ? { revision: slot.revision, open } : undefined
    if (!(await this.app.play(game, slot, migration))) return
    if (!slot) this.app.session?.autosave.changed()
    const added = game.saveData().plugins.filter((id) => !save.plugins.includes(id))
    const needs = `If you play on, this game will need the plug-in ${added.join(', ')} from now on.`
    const lines = [
      ...game.notices,
      ...(dropUnusable ? ['This is a copy in a new slot. The original is as it was.'] : []),
      ...(added.length > 0 ? [needs] : []),
    ]
    if (lines.length > 0) notify('opened', lines.join('\n'))
  }
}
