import { LIMITS } from '@tallgrass/areas'
import { recordingOf, replayOf } from '@tallgrass/engine'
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

export function exportRecording(game: ReadableGame): void {
  const recording = recordingOf(game.saveData())
  const [start] = recording?.frames[0].events ?? []
  const sides = start?.type === 'battleStarted' ? start.battle.sides : []
  const names = sides.map(({ name = 'wild' }) => name).join(' vs ')
  if (recording) exportText(saveFileName(names, 'recording'), JSON.stringify(recording))
}
