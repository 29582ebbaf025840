import { exportSave } from '../files/export-game.ts'
import { dismiss, messageOf, type NoticeAction, notify } from '../notices.ts'
import type { ReadableGame } from '../play/awaited-game.ts'
import {
  Autosave,
  type AutosaveListener,
  type Migration,
  type SlotHandle,
  type Trouble,
} from './autosave.ts'

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  failed: "This game is not being saved: the browser's storage is full or forbidden.",
  stuck: "This game is not being saved: the browser's storage does not answer.",
  unreadable:
    'This game was saved in the new format, but would not open again. The old save is kept.',
  overtaken: 'This game has newer progress in another tab, so this tab has stopped saving.',
  deleted: 'This game was deleted in another tab, so this tab has stopped saving.',
}

/** An autosave that tells the player when it cannot keep their game. `resume` opens a slot. */
export function announcedAutosave(
  game: ReadableGame,
  slot: SlotHandle | undefined,
  resume: (id: string) => Promise<void>,
  migration?: Migration,
): Autosave {
  const exportIt = { label: 'Export the game', run: () => exportSave(game) }
  const loadNewer = { label: 'Load the newer game', run: () => resume(autosave.slot.id) }
  const fork = (label: string): NoticeAction => ({ label, run: () => autosave.fork() })
  function announce(trouble: Trouble, error?: unknown): void {
    const text = TROUBLES[trouble]
    if (trouble === 'overtaken') notify('saving', text, [loadNewer, fork('Keep both'), exportIt])
    else if (trouble === 'deleted') notify('saving', text, [fork('Save it again'), exportIt])
    else {
      const cause = error ? ` (${messageOf(error)})` : ''
      notify('saving', `${text} You can play on, and export it to keep it.${cause}`, [exportIt])
    }
  }
  let warnedOf: Trouble | undefined
  const listener: AutosaveListener = {
    saved() {
      warnedOf = undefined
      dismiss('saving')
    },
    troubled(trouble, error) {
      if (trouble !== warnedOf) announce(trouble, error)
      warnedOf = trouble
    },
    // The browser's own question can neither give the cause nor offer Export.
    endangered: announce,
  }
  const autosave = new Autosave(game, listener, slot, migration)
  return autosave
}
