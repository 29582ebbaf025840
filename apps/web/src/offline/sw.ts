// The service worker. Its built name, sw.js, must stay: installed copies look there for updates.
import { clientsClaim } from 'workbox-core'
import {
  getCacheKeyForURL,
  matchPrecache,
  type PrecacheEntry,
  precacheAndRoute,
} from 'workbox-precaching'
import { registerRoute } from 'workbox-routing'

declare const self: EventTarget & {
  readonly __WB_MANIFEST: PrecacheEntry[]
  /** What `serve` and `build` add: a game's own files, and those that it has rewritten. */
  readonly OWN_FILES?: PrecacheEntry[]
  readonly OWN_SPRITES?: string[]
  /** On a site of several campaigns: those to store once one is played, by its id. */
  readonly CAMPAIGN_SPRITES?: Record<string, string[]>
  readonly clients: { matchAll(options: object): Promise<unknown[]> }
  skipWaiting(): Promise<void>
}

const SPRITES = 'tallgrass-sprites'
/** A host that has not answered by then is taken to be down. */
const PATIENCE_MS = 4000
/** How long it is then left alone: a battle must not wait again for each of its pictures. */
const REST_MS = 15_000

/** A campaign may have a thousand sprites, which Workbox would store one at a time. */
const SPRITES_AT_ONCE = 6

let downUntil = 0

/** The host's answer, or nothing if it cannot be reached or takes too long. */
async function inTime(answer: Promise<Response>): Promise<Response | undefined> {
  const silence = new Promise<'silence'>((resolve) => setTimeout(resolve, PATIENCE_MS, 'silence'))
  const outcome = await Promise.race([answer.catch(() => undefined), silence])
  downUntil = outcome === 'silence' ? Date.now() + REST_MS : 0
  return outcome === 'silence' ? undefined : outcome
}

/** A page that stops halfway is no better than one that never starts. */
async function fetchWhole(request: Request): Promise<Response> {
  const response = await fetch(request)
  await response.clone().arrayBuffer()
  return response
}

/** The host's page comes first, because `tallgrass serve` writes its command line into it. */
async function page(request: Request): Promise<Response> {
  const response = await inTime(fetchWhole(request))
  if (response && response.status < 500 && response.status !== 429) return response
  return (await matchPrecache('offline.html')) ?? response ?? fetch(request)
}

/** There are too many sprites to store them all, so any other is kept once it has been seen. */
async function sprite(request: Request): Promise<Response> {
  const cache = await caches.open(SPRITES)
  const kept = await cache.match(request)
  if (kept) return kept
  const response = Date.now() < downUntil ? undefined : await inTime(fetch(request))
  // A full store is no reason to withhold the picture.
  if (response?.status === 200) await cache.put(request, response.clone()).catch(() => {})
  return response ?? Response.error()
}

/** An installation that is cut short goes on, at the next visit, from where it stopped. */
async function storeSprites(urls: readonly string[]): Promise<void> {
  const cache = await caches.open(SPRITES)
  const left = [...urls]
  async function storeInTurn(): Promise<void> {
    for (let url = left.shift(); url; url = left.shift()) {
      if (!(await cache.match(url))) await cache.add(url)
    }
  }
  await Promise.all(Array.from({ length: SPRITES_AT_ONCE }, storeInTurn))
}

/** Stores some more of these campaigns' sprites, and tells the page how many it lacked, or null if that fails. */
async function storeMore(
  { campaigns, atMost }: { campaigns: readonly string[]; atMost: number },
  page: MessagePort,
): Promise<void> {
  const wanted = Object.entries(self.CAMPAIGN_SPRITES ?? {}).flatMap(([id, urls]) =>
    campaigns.includes(id) ? urls : [],
  )
  try {
    const requests = wanted.length > 0 ? await (await caches.open(SPRITES)).keys() : []
    const kept = new Set(requests.map(({ url }) => url))
    const lacking = wanted.filter((url) => !kept.has(new URL(url, location.href).href))
    await storeSprites(lacking.slice(0, atMost))
    page.postMessage(lacking.length)
  } catch {
    page.postMessage(null)
  }
}

/** Tells a page if it is of this version. Alone, such a page has no use for the older worker. */
async function compareWith(files: readonly string[], page: MessagePort): Promise<void> {
  const isSameVersion = files.every((url) => getCacheKeyForURL(url) !== undefined)
  page.postMessage(isSameVersion)
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  if (isSameVersion && tabs.length === 1) await self.skipWaiting()
}

const entries = [...self.__WB_MANIFEST, ...(self.OWN_FILES ?? [])]
precacheAndRoute([...new Map(entries.map((entry) => [entry.url, entry])).values()])
registerRoute(
  ({ request }) => request.mode === 'navigate',
  ({ request }) => page(request),
)
// Only this origin's: what is fetched from another host, the page keeps for itself.
registerRoute(/\/sprites\//, ({ request }) => sprite(request))
clientsClaim()

function keepAlive(event: Event, work: Promise<void>): void {
  const extendable = event as Event & { waitUntil(work: Promise<void>): void }
  extendable.waitUntil(work)
}

self.addEventListener('install', (event) => keepAlive(event, storeSprites(self.OWN_SPRITES ?? [])))

self.addEventListener('message', (event) => {
  const { data, ports } = event as MessageEvent
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting()
  if (data?.type === 'STORE') keepAlive(event, storeMore(data, ports[0]))
  if (data?.type === 'RUNNING') void compareWith([data.script, ...(data.own ?? [])], ports[0])
})
