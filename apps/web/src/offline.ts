import { computed, effect, signal, untracked } from '@preact/signals'
import type { App } from './app.ts'
import { dismiss, notify } from './notices.ts'

/** Someone who stays this long on the title is not waiting for a game to load. */
const IDLE_TITLE_MS = 5000

/** The worker of a version that is newer than this page. */
const update = signal<ServiceWorker | undefined>(undefined)

/** Pages come from the network first, so this one may already be the version just stored. */
async function pageIsOutdated(): Promise<boolean> {
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? ''
  const latest = await fetch('./', { cache: 'no-store' })
  return !(await latest.text()).includes(script)
}

async function noteUpdate({ waiting, active }: ServiceWorkerRegistration): Promise<void> {
  if (waiting && active && (await pageIsOutdated().catch(() => false))) update.value = waiting
}

/** Only this tab reloads: another may be in the middle of a game. */
function applyUpdate(worker: ServiceWorker): void {
  const reload = (): void => location.reload()
  if (worker.state !== 'installed') reload()
  worker.addEventListener('statechange', reload)
  worker.postMessage({ type: 'SKIP_WAITING' })
}

function offer(worker: ServiceWorker | undefined): void {
  if (!worker) dismiss('update')
  else {
    const action = { label: 'Update', run: () => applyUpdate(worker) }
    notify('update', 'A new version of Tallgrass is ready.', [action])
  }
}

/** Sprites that came before the worker took over are asked for again, so that it keeps them. */
function keepSpritesMet(): void {
  const urls = new Set(performance.getEntriesByType('resource').map(({ name }) => name))
  for (const url of urls) if (url.includes('/sprites/')) void fetch(url).catch(() => {})
}

/** Storing the whole game must not compete with what a player needs for their first step. */
function whenUnderWay({ screen }: App): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      const shown = screen.value
      const idle = shown.name === 'title' ? setTimeout(resolve, IDLE_TITLE_MS) : undefined
      const { hasWalked, presenter } = shown.name === 'play' ? shown.session : {}
      if (hasWalked?.value || presenter?.status.value.battle) resolve()
      return () => clearTimeout(idle)
    })
  })
}

async function register(app: App): Promise<void> {
  const { serviceWorker } = navigator
  if (!serviceWorker.controller) await whenUnderWay(app)
  serviceWorker.addEventListener('controllerchange', keepSpritesMet)
  const registration = await serviceWorker.register('sw.js')
  const watch = (): void =>
    registration.installing?.addEventListener('statechange', () => void noteUpdate(registration))
  registration.addEventListener('updatefound', watch)
  watch()
  void noteUpdate(registration)
  const onTitle = computed(() => app.screen.value.name === 'title')
  effect(() => {
    // Offline the check fails, and there is nothing to offer.
    if (onTitle.value) registration.update().catch(() => {})
  })
  effect(() => {
    const worker = onTitle.value ? update.value : undefined
    untracked(() => offer(worker))
  })
}

/** Stores the game for offline play, and offers each new version on the title screen. */
export function enableOfflinePlay(app: App): void {
  if (!import.meta.env.PROD) return
  // Where a browser has no service workers, or forbids them, the game needs the network.
  register(app).catch(() => {})
}
