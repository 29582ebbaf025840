import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { spriteFiles } from '@tallgrass/art/sprite-files'
import { Failure } from '../failures.ts'
import { type GameFlags, setUp } from '../game-setup.ts'
import { print } from '../output.ts'
import { distinct } from '../plugins/load.ts'
import { listen } from '../server/listen.ts'
import type { LivePlugins } from '../server/live-plugins.ts'
import { serveSite } from '../server/site.ts'

export interface ServeFlags extends GameFlags {
  readonly port?: number
}

/** A package can import itself by name, in a checkout and once installed alike. */
const MANIFEST = createRequire(import.meta.url).resolve('tallgrass/package.json')

async function watchPlugins(files: readonly string[]): Promise<LivePlugins> {
  const { LivePlugins } = await import('../server/live-plugins.ts')
  const plugins = new LivePlugins(distinct(files))
  await plugins.build()
  return plugins
}

export async function serve(flags: ServeFlags): Promise<void> {
  // Plug-ins are run here too: their mistakes show at once, and areas need their letters.
  const { campaign, areas } = await setUp(flags)
  const folder = join(dirname(MANIFEST), 'dist/web')
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Failure('The browser game has not been built. In the checkout, run "npm start".')
  }
  const site = serveSite({
    folder,
    sprites: spriteFiles(MANIFEST),
    campaign: flags.campaign && campaign.id,
    areas,
    plugins: flags.plugin && (await watchPlugins(flags.plugin)),
  })
  const url = await listen(createServer(site), flags.port)
  print(`Tallgrass is at ${url}`, 'Press Ctrl+C to stop.')
}
