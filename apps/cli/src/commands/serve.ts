import { createServer } from 'node:http'
import { type BuiltGame, builtGame } from '../built-game.ts'
import { isFolder } from '../campaigns.ts'
import { type GameFlags, setUp } from '../game-setup.ts'
import { print } from '../output.ts'
import { distinct, loadPlugins } from '../plugins/load.ts'
import { listen } from '../server/listen.ts'
import type { LivePlugins } from '../server/live-plugins.ts'
import { type Site, serveSite } from '../server/site.ts'

export interface ServeFlags extends GameFlags {
  readonly port?: number
  readonly spriteSource?: string
}

type Played = Omit<Site, keyof BuiltGame>

async function watchPlugins(files: readonly string[]): Promise<LivePlugins> {
  const { LivePlugins } = await import('../server/live-plugins.ts')
  const plugins = new LivePlugins(distinct(files))
  await plugins.build()
  return plugins
}

async function builtIn(flags: ServeFlags): Promise<Played> {
  // Plug-ins are run here too: their mistakes show at once, and areas need their letters.
  const { campaign, areas } = await setUp(flags)
  const plugins = flags.plugin && (await watchPlugins(flags.plugin))
  return { campaign: flags.campaign && campaign.id, areas, plugins }
}

/** Its errors are shown in the browser, so they stop nothing here. */
async function fromFolder(folder: string, flags: ServeFlags): Promise<Played> {
  const { LiveFolder } = await import('../server/live-folder.ts')
  const live = new LiveFolder(folder, await loadPlugins(flags.plugin))
  // Areas are read by the campaign's types, so with them it must be in order from the start.
  const areas = flags.area ? (await setUp(flags)).areas : []
  await live.watch()
  const plugins = flags.plugin && (await watchPlugins(flags.plugin))
  if (plugins) {
    plugins.onChange = async () => {
      live.plugins = await loadPlugins(flags.plugin)
      await live.refresh()
    }
  }
  return { live, areas, plugins }
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { campaign, spriteSource } = flags
  const played = await (isFolder(campaign) ? fromFolder(campaign, flags) : builtIn(flags))
  const url = await listen(
    createServer(serveSite({ ...builtGame(), ...played, spriteSource })),
    flags.port,
  )
  print(`${played.live?.state.folder?.title ?? 'Tallgrass'} is at ${url}`, 'Press Ctrl+C to stop.')
}
