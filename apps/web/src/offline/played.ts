// A campaign's sprites are heavy, so on a site of several they are stored only once it is played.
import { computed, effect, signal, untracked } from '@preact/signals'
import * as v from 'valibot'
import type { App } from '../app.ts'
import { remembered } from '../storage/remembered.ts'
import { whenUnderWay } from './under-way.ts'

/** A browser ends a worker that is too long over one request. */
const SPRITES_A_REQUEST = 100
const RETRY_MS = 30_000
/** A worker that is replaced, or is too old to know the request, never answers. */
const PATIENCE_MS = 120_000

const played = remembered(
  'tallgrass-played',
  v.object({ campaigns: v.fallback(v.array(v.string()), []) }),
)
const stored = signal<readonly string[]>([])

export const arePlayedStored = computed(() =>
  played.value.campaigns.every((id) => stored.value.includes(id)),
)

/** How many times that has taken a download, on this page. */
export const downloadsDone = signal(0)

/** Has the worker store some more. Gives the number that it lacked, or null if it has failed. */
function storeMore(campaigns: readonly string[], atMost: number): Promise<number | null> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data)
    setTimeout(resolve, PATIENCE_MS, null)
    void navigator.serviceWorker.ready.then(({ active }) =>
      active?.postMessage({ type: 'STORE', campaigns, atMost }, [port2]),
    )
  })
}

async function store(app: App, campaigns: readonly string[]): Promise<void> {
  let lacked = await storeMore(campaigns, 0)
  const isDownload = lacked !== 0
  if (isDownload) await whenUnderWay(app)
  while (lacked !== 0) {
    lacked = await storeMore(campaigns, SPRITES_A_REQUEST)
    if (lacked === null) await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
  }
  stored.value = [...stored.value, ...campaigns]
  if (isDownload) downloadsDone.value++
}

export function notePlayed(app: App): void {
  effect(() => {
    const id = app.session?.presenter.view.peek().campaign
    if (id === undefined || played.peek().campaigns.includes(id)) return
    untracked(() =>
      played.update(({ campaigns }) => ({ campaigns: [...new Set([...campaigns, id])] })),
    )
  })
}

/** Also those of earlier visits, which may have been cut short, or have more since an update. */
export function storePlayed(app: App): void {
  const begun = new Set<string>()
  effect(() => {
    const fresh = played.value.campaigns.filter((id) => !begun.has(id))
    for (const id of fresh) begun.add(id)
    if (fresh.length > 0) untracked(() => void store(app, fresh))
  })
}
