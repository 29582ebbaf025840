import { routeAnswer } from '../activity/route-answer.ts'
import { Active } from '../activity/stack.ts'
import { Dormant, Key } from '../ecs/entities.ts'
import { Flags } from '../flags/flags.ts'
import { Session } from '../game/session.ts'
import { checkVersion } from '../save/migrate-plugins.ts'
import { buildSchedule } from '../schedule/build-schedule.ts'
import type { Core } from './core.ts'
import { PluginError } from './faults.ts'
import type { Campaign, Plugin, Plugins } from './plugin.ts'
import { gather } from './registry.ts'
import type { Setup } from './setup.ts'

const ENGINE: Plugin = {
  id: 'core',
  components: [Key, Dormant, Session, Active, Flags],
  systems: [routeAnswer],
}

function flatten(plugins: Plugins, found: Set<Plugin>): Set<Plugin> {
  if (Array.isArray(plugins)) {
    for (const plugin of plugins) flatten(plugin, found)
    return found
  }
  const plugin = plugins as Plugin
  if (typeof plugin?.id !== 'string') {
    const advice = 'Give it what defineEncounter or definePlugin returns, or a list of them.'
    throw new PluginError('unnamed', `This is not a plug-in. ${advice}`)
  }
  if ('start' in plugin && ('title' in plugin || 'areas' in plugin)) {
    const advice =
      "Give it as the game's campaign; on the command line, give its folder with --campaign."
    throw new PluginError(plugin.id, `This is a campaign, not a plug-in. ${advice}`)
  }
  return found.has(plugin) ? found : flatten(plugin.uses ?? [], found).add(plugin)
}

/** These plug-ins and all that they use, each once. */
export function listPlugins(plugins: Plugins): Plugin[] {
  return [...flatten(plugins, new Set())]
}

/** Puts a game's code together, or throws a `PluginError` if its plug-ins do not fit each other. */
export function install(core: Core, campaign: Campaign, added: Plugins = []): Setup {
  const found = new Set<Plugin>()
  const groups = [[ENGINE, core.plugins], campaign.plugins, added].map((group) => {
    const before = found.size
    return [...flatten(group, found)].slice(before)
  })
  const plugins = groups.flat()
  gather(
    plugins,
    'id',
    (plugin) => [plugin],
    ({ id }) => id,
  )
  for (const versioned of [campaign, ...plugins]) checkVersion(versioned)
  if (![undefined, 'game', 'battles'].includes(campaign.replays)) {
    throw new PluginError(
      campaign.id,
      `"replays" must be "game" or "battles", and is "${campaign.replays}".`,
    )
  }
  const schedule = buildSchedule(groups)
  const owned = plugins.flatMap((plugin) =>
    (plugin.components ?? []).map((one) => [one, plugin] as const),
  )
  const setup: Setup = {
    core,
    campaign,
    plugins,
    extras: groups[2].map(({ id }) => id),
    components: gather(
      plugins,
      'component name',
      (plugin) => plugin.components,
      ({ name }) => name,
    ),
    owners: new Map(owned.toReversed()),
    services: new Map(
      plugins.flatMap(({ provides = [] }) => provides.map(({ name, value }) => [name, value])),
    ),
    activities: plugins.flatMap(({ activities = [] }) => activities),
    schedule,
    listeners: [...schedule.values()].flat().filter(({ system }) => system.hears),
  }
  core.checkSetup(setup)
  return setup
}
