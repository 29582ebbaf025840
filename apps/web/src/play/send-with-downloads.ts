import type { Downloads } from '@tallgrass/assembly'
import type { Result } from '@tallgrass/engine'
import { dismiss, messageOf, notify } from '../notices.ts'

const TOPIC = 'download'
const RETRY_MS = 2000
/** A download that takes less than this needs no explaining. */
const QUIET_MS = 1500

function announceFailure(error: unknown): void {
  // After an update the host may have only the new version's files.
  const reload = { label: 'Reload the page', run: () => location.reload() }
  notify(TOPIC, `${messageOf(error)} Trying again. Nothing is lost.`, [reload])
}

/** Sends a command again for as long as it misses a map or the story, and until `signal` aborts. */
export async function sendWithDownloads(
  send: () => Result,
  downloads: Downloads,
  signal: AbortSignal,
): Promise<Result> {
  let result = send()
  if (result.ok) return result
  const slow = setTimeout(notify, QUIET_MS, TOPIC, 'Downloading the next part of the game…')
  while (!result.ok) {
    try {
      if (!(await downloads.catchUp())) break
    } catch (error) {
      clearTimeout(slow)
      if (!signal.aborted) announceFailure(error)
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
    if (signal.aborted) break
    result = send()
  }
  clearTimeout(slow)
  dismiss(TOPIC)
  return result
}
