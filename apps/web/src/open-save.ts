import { findManifest } from '@tallgrass/campaigns/manifests'
import { type Game, loadGame, type Plugins, readSave, type SaveData } from '@tallgrass/engine'

/** The page and the worker both open saves here, so that they play the very same game. */
export async function openSave(source: string | SaveData, plugins: Plugins): Promise<Game> {
  const save = typeof source === 'string' ? readSave(source) : source
  const { load, isMatch } = findManifest(save.campaign)
  return loadGame(save, { campaigns: [await load()], plugins: isMatch ? [] : plugins })
}
