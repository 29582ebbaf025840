// Which games take an author's moves, abilities and items: those with the Standard rules.
import {
  type GameOptions,
  type JsonObject,
  listPlugins,
  type Plugin,
  type Plugins,
} from '@tallgrass/engine'
import { idleRules } from '@tallgrass/gameplay'
import { setupWith } from '@tallgrass/overworld'
import type { Definition } from '@tallgrass/standard'
import { lookUpManifest } from './manifests.ts'

const STANDARD = 'standard'

/** What `defineMove` and its like made, among these plug-ins and all that they use. */
export function definitionsIn(plugins: Plugins): Definition[] {
  return listPlugins(plugins).filter((plugin): plugin is Definition => 'defines' in plugin)
}

function isStandardMatch(options: JsonObject | undefined): boolean {
  return String(options?.rules).trim().toLowerCase() === STANDARD
}

/** Those of a client's plug-ins that a game gets. A match has no use for encounters or terrain. */
export function pluginsFor(
  campaign: string,
  options: JsonObject | undefined,
  plugins: Plugins,
): Plugins {
  if (!lookUpManifest(campaign)?.isMatch) return plugins
  return isStandardMatch(options) ? definitionsIn(plugins) : []
}

/** Says so if a game is given definitions, or a rule set, that none of its battles can use. */
export function idleDefinitions({
  campaign,
  options,
  plugins = [],
}: Omit<GameOptions, 'seed'>): string | undefined {
  const [first, ...others] = definitionsIn(plugins)
  if (!first)
    return listPlugins(plugins).length > 0 ? idleRules(setupWith(campaign, plugins)) : undefined
  const hasStandard = lookUpManifest(campaign.id)?.isMatch
    ? isStandardMatch(options)
    : listPlugins([campaign.plugins, plugins]).some(({ id }: Plugin) => id === STANDARD)
  if (hasStandard) return undefined
  const { kind, name } = first.defines
  const subject = others.length > 0 ? `and ${others.length} more need` : 'needs'
  return `The ${kind} "${name}" ${subject} the Standard rules, which this game does not use. Choose them in Battle.`
}
