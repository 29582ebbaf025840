import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CAMPAIGNS } from '@tallgrass/campaigns'
import { DEFAULT_MANIFEST, findManifest } from '@tallgrass/campaigns/manifests'
import { nameKey } from '@tallgrass/dex'
import type { Campaign, Plugins } from '@tallgrass/engine'
import type { CompiledFolder } from '@tallgrass/folders'
import { packageFile } from './built-game.ts'
import { choose } from './choose.ts'
import { UsageError } from './failures.ts'

function isMatch({ id }: Campaign): boolean {
  return findManifest(id).isMatch === true
}

/** What `--campaign` offers. */
export const JOURNEYS: readonly Campaign[] = CAMPAIGNS.filter((campaign) => !isMatch(campaign))

/** Those that a new type, or a map that names no campaign, is tried against. */
export const GENERAL_CAMPAIGNS: readonly Campaign[] = CAMPAIGNS.filter(
  ({ id }) => !findManifest(id).standsApart,
)

/** The single battle that `tallgrass battle` sets up. */
export const MATCH: Campaign = CAMPAIGNS.filter(isMatch)[0]

/** A built-in campaign's id comes first: `./classic` is a folder of that name. */
export function isFolder(name: string | undefined): name is string {
  if (name === undefined) return false
  const isBuiltIn = JOURNEYS.some(({ id }) => nameKey(id) === nameKey(name))
  return /[\\/]|^\.+$/.test(name) || (!isBuiltIn && existsSync(name))
}

/** Where the package keeps a built-in campaign's source. */
export function builtInFolder(id: string): string {
  return join(dirname(packageFile()), 'packages/campaigns', id)
}

/** The folder that `--campaign` names, for a command that reads a campaign's source. */
export function folderNamed(name: string): string {
  if (isFolder(name)) return name
  const campaign = choose('campaign', name, JOURNEYS, ({ id }) => id)
  if (campaign.id !== DEFAULT_MANIFEST.id) return builtInFolder(campaign.id)
  throw new UsageError(`${campaign.name} is not made from a campaign's folder, which this needs.`)
}

const folders = new WeakMap<Campaign, CompiledFolder>()

/** The folder that `campaignNamed` made a campaign from, unless it is built in. */
export function folderOf(campaign: Campaign): CompiledFolder | undefined {
  return folders.get(campaign)
}

/** What `--campaign` names: a built-in one, or a folder that is to be played with these plug-ins. */
export async function campaignNamed(
  name: string = DEFAULT_MANIFEST.id,
  plugins: Plugins = [],
): Promise<Campaign> {
  if (!isFolder(name)) return choose('campaign', name, JOURNEYS, ({ id }) => id)
  const folder = await (await import('./folders.ts')).playableFolder(name, plugins)
  folders.set(folder.campaign, folder)
  return folder.campaign
}

/** Those that a save or a replay may be of. */
export async function campaignsWith(
  name: string | undefined,
  plugins: Plugins,
): Promise<Campaign[]> {
  return [...(name === undefined ? [] : [await campaignNamed(name, plugins)]), ...CAMPAIGNS]
}
