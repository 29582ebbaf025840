import { LIMITS } from '@tallgrass/areas'
import { replayOf } from '@tallgrass/engine'
import { notify } from '../notices.ts'
import type { ReadableGame } from '../play/awaited-game.ts'
import type { Slot } from '../storage/database.ts'
import { exportSlot } from '../storage/read-slots.ts'
import { download, saveFileName } from './transfer.ts'

function exportText(name: string, text: string): void {
  download(name, text)
  if (new Blob([text]).size <= LIMITS.fileBytes) return
  const limit = `${LIMITS.fileBytes / 2 ** 20} MB`
  notify(
    'export',
    `${name} is larger than the limit of ${limit}, so the game will not open it again. Keep the copy in this browser.`,
  )
}

export function exportSave(game: ReadableGame): void {
  exportText(saveFileName(game.view().trainer.name), game.save())
}

/** The stored text as it is, whether or not it opens. */
export async function exportStored({ id, summary }: Slot): Promise<void> {
  exportText(saveFileName(summary.trainer), await exportSlot(id))
}

export function exportReplay(game: ReadableGame): void {
  const replay = JSON.stringify(replayOf(game.saveData()))
  exportText(saveFileName(game.view().trainer.name, 'replay'), replay)
}
