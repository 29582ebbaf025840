import { siteProblems } from '@tallgrass/areas'
import { CAMPAIGNS } from '@tallgrass/campaigns'
import { type Area, type Campaign, knownTypes, type Plugins } from '@tallgrass/engine'
import { choose } from './choose.ts'
import { readAreaFile } from './files/area-file.ts'
import { warn } from './output.ts'
import { loadPlugins } from './plugins/load.ts'

export interface GameFlags {
  readonly campaign?: string
  readonly area?: readonly string[]
  readonly plugin?: readonly string[]
}

export interface GameSetup {
  readonly campaign: Campaign
  readonly plugins: Plugins
  readonly areas: readonly Area[]
}

/** The campaign `duel` is left out: it is a single battle, which `tallgrass battle` sets up. */
export function campaignNamed(name = 'classic'): Campaign {
  const journeys = CAMPAIGNS.filter(({ id }) => id !== 'duel')
  return choose('campaign', name, journeys, ({ id }) => id)
}

export function readAreas(
  files: readonly string[] = [],
  campaign: Campaign,
  plugins: Plugins,
): Area[] {
  const types = knownTypes(campaign, plugins)
  return files.map((file) => {
    const { area, notices } = readAreaFile(file, types)
    for (const notice of [...siteProblems(area, types), ...notices]) warn(`${file}: ${notice}`)
    return area
  })
}

/** Loads what `--campaign`, `--plugin` and `--area` name. */
export async function setUp(flags: GameFlags): Promise<GameSetup> {
  const campaign = campaignNamed(flags.campaign)
  const plugins = await loadPlugins(flags.plugin)
  return { campaign, plugins, areas: readAreas(flags.area, campaign, plugins) }
}
