import type { Autosave } from './autosave.ts'
import { onSlotDeleted } from './write-slots.ts'

/** Saves the game in hand as the page goes away, and has the browser ask first if it cannot. */
export function keepSaved(current: () => Autosave | undefined): void {
  const flush = (): void => void current()?.flush()
  document.addEventListener('visibilitychange', flush)
  addEventListener('pagehide', flush)
  addEventListener('beforeunload', (event) => {
    if (current()?.warn()) event.preventDefault()
    flush()
  })
  onSlotDeleted(() => void current()?.check())
}
