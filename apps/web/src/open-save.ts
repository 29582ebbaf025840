import { pluginsFor } from '@tallgrass/campaigns/definitions'
import { findManifest } from '@tallgrass/campaigns/manifests'
import type { Game, Plugins, SaveData } from '@tallgrass/engine'
import { loadGame, readSave } from '@tallgrass/overworld'

/** The page and the worker both open saves here, so that they play the very same game. */
export async function openSave(
  source: string | SaveData,
  plugins: Plugins,
  dropUnusable = false,
): Promise<Game> {
  const save = typeof source === 'string' ? readSave(source) : source
  const { load } = findManifest(save.campaign)
  return loadGame(save, {
    campaigns: [await load()],
    plugins: pluginsFor(save.campaign, save.options, plugins),
    dropUnusable,
  })
}
