import './styles/index.css'
import { showFailure } from './failure.ts'
import { advanceLoading, endLoading } from './loading.ts'

/** Moves the page's own verdict to the failure screen, where saved games can still be exported. */
function refuseOldBrowser(): void {
  const verdict = document.getElementById('too-old') as HTMLElement
  verdict.remove()
  if (!verdict.hidden) throw new Error(verdict.textContent)
}

/** The game is a chunk of its own, so that the failure screen works even when that cannot load. */
async function open(): Promise<void> {
  refuseOldBrowser()
  advanceLoading(0.3)
  const { start } = await import('./start.tsx')
  advanceLoading(0.7)
  await start()
}

// No top-level await: the game's chunk imports this one, so each would wait for the other.
open().catch(showFailure).finally(endLoading)
