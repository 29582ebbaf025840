import { type Area, siteProblems } from '@tallgrass/areas'
import { idleDefinitions } from '@tallgrass/campaigns/definitions'
import type { Campaign, Plugins } from '@tallgrass/engine'
import { encounterTypesOf, knownTypes, setupWith } from '@tallgrass/overworld'
import { campaignNamed } from './campaigns.ts'
import { readAreaFile } from './files/area-file.ts'
import { areaInFolder } from './files/folder-maps.ts'
import { otherCampaignNotices } from './files/other-campaigns.ts'
import { readFileAs } from './files/read.ts'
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

export function readAreas(
  files: readonly string[] = [],
  campaign: Campaign,
  plugins: Plugins,
): Area[] {
  const types = knownTypes(campaign, plugins)
  return files.map((file) =>
    readFileAs(file, ['area'], (bytes) => {
      const own = areaInFolder(campaign, file)
      if (own) return own
      const { area, notices } = readAreaFile(file, types, bytes)
      const all = [
        ...siteProblems(area, types),
        ...notices,
        ...otherCampaignNotices(file, bytes, types, notices),
      ]
      warn(all.map((notice) => `${file}: ${notice}`))
      return area
    }),
  )
}

/** The ids of the types that the plug-ins add to the campaign. */
export function addedTypes({ campaign, plugins }: GameSetup): string[] {
  const own = new Set(knownTypes(campaign).map(({ id }) => id))
  return knownTypes(campaign, plugins).flatMap(({ id }) => (own.has(id) ? [] : id))
}

function warnOfUnplacedTypes(setup: GameSetup): void {
  const { campaign, plugins, areas } = setup
  if (areas.length > 0 || !campaign.areas.every(({ properties }) => properties?.designed)) return
  const types = encounterTypesOf(setupWith(campaign, plugins))
  const placed = new Set(campaign.areas.flatMap(({ objects }) => objects.map(({ type }) => type)))
  const ids = addedTypes(setup).filter((id) => !placed.has(id) && !types.get(id)?.appears)
  if (ids.length === 0) return
  warn(
    `${campaign.name}'s own areas place no ${ids.join(', ')}. To meet it, give its type "appears", or give a map with --area.`,
  )
}

/** Loads what `--campaign`, `--plugin` and `--area` name. */
export async function setUp(flags: GameFlags): Promise<GameSetup> {
  const plugins = await loadPlugins(flags.plugin)
  const campaign = await campaignNamed(flags.campaign, plugins)
  const setup = { campaign, plugins, areas: readAreas(flags.area, campaign, plugins) }
  warnOfUnplacedTypes(setup)
  warn(idleDefinitions(setup) ?? [])
  return setup
}
