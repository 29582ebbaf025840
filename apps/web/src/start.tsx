import { options, render } from 'preact'
import { App } from './app.ts'
import { loadCampaign } from './campaigns.ts'
import { controls } from './input/controls.ts'
import { pollGamepads } from './input/gamepads.ts'
import { listenToKeyboard } from './input/keyboard.ts'
import { routeIntent } from './input/route-intent.ts'
import { watchPointer } from './input/stray-presses.ts'
import { watchTouch } from './input/touch.ts'
import { readLaunch } from './launch.ts'
import { advanceLoading } from './loading.ts'
import { stage } from './media.ts'
import { messageOf, notify } from './notices.ts'
import { enableOfflinePlay } from './offline/register.ts'
import { page } from './page.ts'
import { keepSaved } from './storage/keep-saved.ts'
import { Root } from './ui/root.tsx'

/** Carries the game in hand across the reload that follows an edit to a plug-in. */
const RESUME_KEY = 'tallgrass-resume'

let app: App | undefined

async function reloadKeepingGame(): Promise<void> {
  const autosave = app?.session?.autosave
  autosave?.changed()
  await autosave?.flush()
  if (autosave) sessionStorage.setItem(RESUME_KEY, autosave.slot.id)
  location.reload()
}

async function resumeAfterEdit(running: App): Promise<void> {
  const slot = sessionStorage.getItem(RESUME_KEY)
  if (slot) await running.saves.resume(slot)
  if (running.session) sessionStorage.removeItem(RESUME_KEY)
}

/** In a walk, the frame that ends one step plays the next, and so leaves the page to the frame after. */
function scheduleRendering(work: () => void): void {
  const isOnMap = app?.session?.presenter.prompt.peek()?.kind === 'map' && !app.dialog.peek()
  if (isOnMap && controls.held) requestAnimationFrame(work)
  else queueMicrotask(work)
}

export async function start(): Promise<void> {
  const [launch] = await Promise.all([
    readLaunch(reloadKeepingGame),
    stage.start(document.getElementById('stage') as HTMLElement, pollGamepads).catch((error) => {
      notify(
        'graphics',
        `The picture cannot be shown (${messageOf(error)}), but the game can be played by its text.`,
      )
    }),
  ])
  advanceLoading(1)
  const running = new App(launch)
  app = running
  controls.onIntent = (intent) => routeIntent(running, intent)
  options.debounceRendering = scheduleRendering
  listenToKeyboard()
  watchPointer()
  watchTouch()
  keepSaved(() => running.session?.autosave)
  launch.edits?.addEventListener('fault', ({ data }) => notify('plug-in', data))
  render(<Root app={running} />, document.getElementById('app') as HTMLElement)
  await running.goTo({ name: 'title' })
  // It is the only game here, so its code need not wait for a press. A failure shows on that press.
  if (page.folder) loadCampaign(page.folder.id).catch(() => {})
  if (page.development) {
    const { followEdits } = await import('./development/live-reload.ts')
    followEdits(page.development, running)
    const { offerInspector } = await import('./inspector/inspector.tsx')
    offerInspector(running)
  } else enableOfflinePlay(running)
  if (launch.edits) await resumeAfterEdit(running)
}
