import { hash } from 'node:crypto'
import { findManifest, MANIFESTS } from '@tallgrass/campaigns/manifests'
import { FolderFiles, packFolder, refusalFor } from '@tallgrass/folders'
import { bundleFolder } from '@tallgrass/folders/code'
import { ENTRIES } from '@tallgrass/tallgrass/entries'
import { builtGame } from '../built-game.ts'
import { isFolder } from '../campaigns.ts'
import { inspectFolder } from '../folders.ts'
import { type GameFlags, setUp } from '../game-setup.ts'
import { counted, warn } from '../output.ts'
import { bundlePlugin } from '../plugins/bundle.ts'
import { distinct, loadPlugins } from '../plugins/load.ts'
import type { Branding, Launch } from '../server/page.ts'
import { builtInFiles, type CampaignFiles } from './built-in-files.ts'

/** What a site holds besides the browser game that every site has. */
export interface PublishedGame extends CampaignFiles {
  /** Neither is set for the whole of Tallgrass. */
  readonly id?: string
  readonly branding?: Branding
  readonly launch: Launch
  readonly notices: readonly string[]
}

type Campaign = Omit<PublishedGame, 'launch'> & { readonly launch: Omit<Launch, 'plugins'> }

async function fromFolder(folder: string, flags: GameFlags): Promise<Campaign> {
  const compiled = await inspectFolder(folder, await loadPlugins(flags.plugin))
  const { errors, flaws, notices } = compiled.report
  const faults = [...errors, ...flaws]
  if (faults.length > 0) {
    warn(`Nothing was built, because "check" finds ${counted(faults.length, 'fault')}:`)
    throw refusalFor(faults)
  }
  const { code } = await bundleFolder(new FolderFiles(folder), ENTRIES, 'site')
  const { listing, files } = packFolder(compiled, code)
  const launch = { folder: listing }
  return { id: listing.id, branding: listing, launch, files, notices: [...notices] }
}

async function builtIn(flags: GameFlags): Promise<Campaign> {
  const { campaign } = await setUp(flags)
  const ids = flags.campaign === undefined ? MANIFESTS.map(({ id }) => id) : [campaign.id]
  const whole = { ...builtInFiles(builtGame().folder, ids), launch: {}, notices: [] }
  if (flags.campaign === undefined) return whole
  const { id, about } = findManifest(campaign.id)
  return { ...whole, id, branding: { title: campaign.name, about }, launch: { only: id } }
}

/** Throws if the game would fail `check`. */
export async function publishedGame(flags: GameFlags): Promise<PublishedGame> {
  const { campaign } = flags
  const game = await (isFolder(campaign) ? fromFolder(campaign, flags) : builtIn(flags))
  const plugins = new Map<string, Uint8Array>()
  for (const file of distinct(flags.plugin)) {
    const { code } = await bundlePlugin(file, 'site')
    plugins.set(`plugins/${hash('md5', code).slice(0, 16)}.js`, Buffer.from(code))
  }
  return {
    ...game,
    launch: { ...game.launch, plugins: [...plugins.keys()] },
    files: new Map([...game.files, ...plugins]),
  }
}
