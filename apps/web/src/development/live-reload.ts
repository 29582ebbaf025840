// Follows the edits to a campaign's folder. Only a page of `tallgrass serve` loads this.
import { effect } from '@preact/signals'
import type { FolderListing, FolderState } from '@tallgrass/assembly'
import type { App } from '../app.ts'
import { loadCampaign } from '../campaigns.ts'
import { dismiss, firstLines, messageOf, notify } from '../notices.ts'
import { offeredFolder, offerFolder } from '../offered.ts'
import { showErrors } from './error-overlay.ts'
import { withPlace } from './with-place.ts'

const WARNINGS = 'check'

async function whileLoading({ loading }: App): Promise<void> {
  while (loading.value) await new Promise((resolve) => setTimeout(resolve, 20))
}

/** The game in hand goes on from its save, so an edit does to it what an update will do to a player's. */
async function switchTo(folder: FolderListing, app: App): Promise<void> {
  if (folder.id !== offeredFolder()?.id) return location.reload()
  if (!offerFolder(folder, document.baseURI)) return
  document.title = folder.title
  if (folder.icon) document.querySelector('link[rel=icon]')?.setAttribute('href', folder.icon)
  await loadCampaign(folder.id)
  await whileLoading(app)
  const { session } = app
  await session?.suspend(async () => {
    session.autosave.changed()
    await session.autosave.flush()
    dismiss('opened')
    await app.saves.resume(session.autosave.slot.id)
  })
}

/** `url` sends the folder's state whenever it changes. */
export function followEdits(url: string, app: App): void {
  let queue = Promise.resolve()
  let latest: FolderState | undefined
  let warned = ''

  async function showThrown(error: unknown): Promise<void> {
    showErrors('The game ran into an error', [await withPlace(messageOf(error), error)])
  }

  async function apply(state: FolderState): Promise<void> {
    if (state !== latest) return
    const { folder, errors, warnings } = state
    showErrors(errors.length > 1 ? `${errors.length} errors to mend` : 'An error to mend', errors)
    if (warnings.length === 0) dismiss(WARNINGS)
    else if (warnings.join() !== warned) notify(WARNINGS, firstLines(warnings))
    warned = warnings.join()
    if (folder) await switchTo(folder, app).catch(showThrown)
  }

  new EventSource(url).addEventListener('message', ({ data }) => {
    const state: FolderState = JSON.parse(data)
    latest = state
    queue = queue.then(() => apply(state))
  })
  effect(() => {
    const error = app.session?.thrown.value
    if (error) void showThrown(error)
  })
}
