/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register'
import { computed, effect, signal, untracked } from '@preact/signals'
import type { App } from '../app.ts'
import { dismiss, notify } from '../notices.ts'
import { page } from '../page.ts'
import { arePlayedStored, notePlayed, storePlayed } from './played.ts'
import { whenUnderWay } from './under-way.ts'

const isInstalled = signal(false)

/** Whether this browser has the game, and all of each campaign that has been played in it. */
export const isStored = computed(() => isInstalled.value && arePlayedStored.value)

const hasUpdate = signal(false)

/** Pages come from the network first, so this one may already be the version that is waiting. */
async function noteUpdate(): Promise<void> {
  const { waiting } = await navigator.serviceWorker.ready
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = ({ data: isSameVersion }) => {
    hasUpdate.value = !isSameVersion
  }
  const script = document.querySelector<HTMLScriptElement>('script[type=module]')?.src
  const { code, contents } = page.folder ?? {}
  const own = [code, contents, ...(page.plugins ?? [])].filter(Boolean)
  waiting?.postMessage({ type: 'RUNNING', script, own }, [port2])
}

/** Only this tab reloads: another may be in the middle of a game. */
async function applyUpdate(activate: () => Promise<void>): Promise<void> {
  const { serviceWorker } = navigator
  const reload = (): void => location.reload()
  // Another tab may have applied it already.
  if (!(await serviceWorker.ready).waiting) return reload()
  serviceWorker.addEventListener('controllerchange', reload)
  await activate()
}

/** Sprites that came before the worker took over are asked for again, so that it keeps them. */
async function keepSpritesMet(): Promise<void> {
  const urls = new Set(performance.getEntriesByType('resource').map(({ name }) => name))
  const sprites = [...urls].filter((url) =>
    url.startsWith(new URL('sprites/', document.baseURI).href),
  )
  await Promise.allSettled(sprites.map((url) => fetch(url)))
}

function offerUpdates(app: App): void {
  const onTitle = computed(() => app.screen.value.name === 'title')
  const activate = registerSW({
    immediate: true,
    onNeedRefresh: noteUpdate,
    // Left out, it would reload every open tab.
    onNeedReload() {},
    onRegisteredSW(_url, registration) {
      effect(() => {
        // Offline the check fails, and there is nothing to offer.
        if (onTitle.value) registration?.update().catch(() => {})
      })
    },
  })
  const action = { label: 'Update', run: () => applyUpdate(activate) }
  effect(() => {
    const isOffered = onTitle.value && hasUpdate.value
    untracked(() => {
      if (isOffered) notify('update', `A new version of ${document.title} is ready.`, [action])
      else dismiss('update')
    })
  })
}

async function register(app: App): Promise<void> {
  const { serviceWorker } = navigator
  const isFirstVisit = !(await serviceWorker.getRegistration())?.active
  if (isFirstVisit) await whenUnderWay(app)
  offerUpdates(app)
  if (isFirstVisit && !serviceWorker.controller) {
    await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve))
  }
  if (isFirstVisit) await keepSpritesMet()
  isInstalled.value = true
  storePlayed(app)
}

/** Stores the game for offline play, and offers each new version on the title screen. */
export function enableOfflinePlay(app: App): void {
  if (!import.meta.env.PROD) return
  notePlayed(app)
  // Where a browser has no service workers, or forbids them, the game needs the network.
  register(app).catch(() => {})
}
