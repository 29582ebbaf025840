import { type Area, LARGEST_SEED, type Plugins } from '@tallgrass/engine'

/** What `tallgrass serve` writes into the page. A static site has none. */
interface LaunchConfig {
  readonly plugins?: readonly string[]
  readonly areas?: string
  readonly campaign?: string
  readonly reload?: string
}

export interface Launch {
  readonly plugins: Plugins
  readonly areas: readonly Area[]
  readonly campaign?: string
  /** Tells of edits to the plug-ins. */
  readonly edits?: EventSource
}

const config: LaunchConfig = JSON.parse(
  document.getElementById('tallgrass-launch')?.textContent ?? '{}',
)

/** Plug-ins are trusted code, so they come from the server's own command line and nowhere else. */
async function loadPlugins(paths: readonly string[]): Promise<Plugins> {
  if (paths.length === 0) return []
  Object.assign(globalThis, { tallgrass: await import('tallgrass') })
  const urls = paths.map((path) => new URL(path, document.baseURI).href)
  const modules = await Promise.all(urls.map((url) => import(/* @vite-ignore */ url)))
  return modules.map((module) => module.default)
}

/** `onEdit` is wired first, so that mending a plug-in that fails to load also reloads the page. */
export async function readLaunch(onEdit: () => void): Promise<Launch> {
  const edits = config.reload ? new EventSource(config.reload) : undefined
  edits?.addEventListener('message', onEdit)
  const plugins = await loadPlugins(config.plugins ?? [])
  const areas = config.areas ? await (await fetch(config.areas)).json() : []
  return { plugins, areas, campaign: config.campaign, edits }
}

/** The seed that `?seed=N` fixes, or a random one. `complain` hears of one that is not valid. */
export function chooseSeed(complain: (message: string) => void): number {
  const given = new URLSearchParams(location.search).get('seed')
  if (given !== null && /^\d+$/.test(given) && Number(given) <= LARGEST_SEED) return Number(given)
  if (given !== null)
    complain(
      `The seed must be a whole number from 0 to ${LARGEST_SEED}, so this game has a random one.`,
    )
  return crypto.getRandomValues(new Uint32Array(1))[0]
}
