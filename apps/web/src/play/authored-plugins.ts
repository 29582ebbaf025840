import type { Plugins } from '@tallgrass/engine'
import { loadPlugins } from '../load-plugins.ts'
import { loadOffered, offeredFolder } from '../offered.ts'
import { pluginUrls } from '../page.ts'

/** An author's code on this page: plug-ins, or a campaign's folder. A game under way has loaded it already. */
export async function authoredPlugins(): Promise<Plugins> {
  const folder = offeredFolder()
  const campaign = folder && (await loadOffered(folder.id))
  return [campaign?.plugins ?? [], await loadPlugins(pluginUrls)]
}
