import type { Area } from '@tallgrass/areas'
import { LARGEST_SEED, type Plugins } from '@tallgrass/engine'
import { loadPlugins } from './load-plugins.ts'
import { offerFolder, offerOnly } from './offered.ts'
import { page, pluginUrls } from './page.ts'

export interface Launch {
  readonly plugins: Plugins
  readonly areas: readonly Area[]
  readonly campaign?: string
  /** Tells of edits to the plug-ins. */
  readonly edits?: EventSource
}

/** `onEdit` is wired first, so that mending a plug-in that fails to load also reloads the page. */
export async function readLaunch(onEdit: () => void): Promise<Launch> {
  const edits = page.reload ? new EventSource(page.reload) : undefined
  edits?.addEventListener('message', onEdit)
  if (page.folder) offerFolder(page.folder, document.baseURI)
  else if (page.only) offerOnly([page.only])
  // A folder that has yet to compile.
  else if (page.development) offerOnly([])
  const plugins = await loadPlugins(pluginUrls)
  const areas = page.areas ? await (await fetch(page.areas)).json() : []
  return { plugins, areas, campaign: page.campaign, edits }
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
