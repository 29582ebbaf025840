import type { Game } from '@tallgrass/engine'
import { exportSave } from '../export-game.ts'
import { dismiss, messageOf, notify } from '../notices.ts'
import { Autosave, type AutosaveListener, type SlotHandle } from './autosave.ts'

/** An autosave that tells the player when it cannot keep their game. `resume` opens a slot. */
export function announcedAutosave(
  game: Game,
  slot: SlotHandle | undefined,
  resume: (id: string) => Promise<void>,
): Autosave {
  const exportIt = { label: 'Export the game', run: () => exportSave(game) }
  let warned = false
  const listener: AutosaveListener = {
    saved() {
      warned = false
      dismiss('saving')
    },
    failed(error) {
      const text = `This game is not being saved: the browser's storage is full or forbidden (${messageOf(error)}). You can play on, and export it to keep it.`
      if (!warned) notify('saving', text, [exportIt])
      warned = true
    },
    overtaken() {
      const text = 'This game has newer progress in another tab, so this tab has stopped saving.'
      notify('saving', text, [
        { label: 'Load the newer game', run: () => resume(autosave.slot.id) },
        { label: 'Keep both', run: () => autosave.fork() },
        exportIt,
      ])
    },
  }
  const autosave = new Autosave(game, listener, slot)
  dismiss('saving')
  return autosave
}
