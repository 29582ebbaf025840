import { existsSync } from 'node:fs'
import { CAMPAIGNS } from '@tallgrass/campaigns'
import { DEFAULT_MANIFEST, findManifest } from '@tallgrass/campaigns/manifests'
import { nameKey } from '@tallgrass/dex'
import type { Campaign, Plugins } from '@tallgrass/engine'
import { choose } from './choose.ts'

function isMatch({ id }: Campaign): boolean {
  return findManifest(id).isMatch === true
}

/** What `--campaign` offers. */
export const JOURNEYS: readonly Campaign[] = CAMPAIGNS.filter((campaign) => !isMatch(campaign))

/** The single battle that `tallgrass battle` sets up. */
export const MATCH: Campaign = CAMPAIGNS.filter(isMatch)[0]

/** A built-in campaign's id comes first: `./classic` is a folder of that name. */
export function isFolder(name: string | undefined): name is string {
  if (name === undefined) return false
  const isBuiltIn = JOURNEYS.some(({ id }) => nameKey(id) === nameKey(name))
  return /[\\/]|^\.+$/.test(name) || (!isBuiltIn && existsSync(name))
}

/** What `--campaign` names: a built-in one, or a folder that is to be played with these plug-ins. */
export async function campaignNamed(
  name: string = DEFAULT_MANIFEST.id,
  plugins: Plugins = [],
): Promise<Campaign> {
  if (!isFolder(name)) return choose('campaign', name, JOURNEYS, ({ id }) => id)
  return (await (await import('./folders.ts')).playableFolder(name, plugins)).campaign
}

/** Those that a save or a replay may be of. */
export async function campaignsWith(
  name: string | undefined,
  plugins: Plugins,
): Promise<Campaign[]> {
  return [...(name === undefined ? [] : [await campaignNamed(name, plugins)]), ...CAMPAIGNS]
}
