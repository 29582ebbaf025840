import { withDownloads } from '@tallgrass/assembly/downloads'
import { pluginsFor } from '@tallgrass/campaigns/definitions'
import type { Game, Plugins, SaveData } from '@tallgrass/engine'
import { loadGame, readSave } from '@tallgrass/overworld'
import { loadOffered } from './offered.ts'

/** The page and the worker both open saves here, so that they play the very same game. */
export async function openSave(
  source: string | SaveData,
  plugins: Plugins,
  dropUnusable = false,
): Promise<Game> {
  const save = typeof source === 'string' ? readSave(source) : source
  const campaign = await loadOffered(save.campaign)
  await campaign.downloads?.fetchFor(save)
  return withDownloads(campaign, () =>
    loadGame(save, {
      campaigns: [campaign],
      plugins: pluginsFor(save.campaign, save.options, plugins),
      dropUnusable,
    }),
  )
}
