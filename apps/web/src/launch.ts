import type { Area } from '@tallgrass/areas'
import { LARGEST_SEED, type Plugins } from '@tallgrass/engine'
import { loadPlugins } from './load-plugins.ts'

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

export const pluginUrls: readonly string[] = (config.plugins ?? []).map(
  (path) => new URL(path, document.baseURI).href,
)

/** `onEdit` is wired first, so that mending a plug-in that fails to load also reloads the page. */
export async function readLaunch(onEdit: () => void): Promise<Launch> {
  const edits = config.reload ? new EventSource(config.reload) : undefined
  edits?.addEventListener('message', onEdit)
  const plugins = await loadPlugins(pluginUrls)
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
