import { DIRECTIONS, type KnownType } from '@tallgrass/areas'
import { CORE_PLUGINS, LAST_PLUGIN } from './core-plugins.ts'
import { propertyReader } from './encounter/properties.ts'
import { blaming, PluginError } from './faults.ts'
import type { Campaign, Plugin, Plugins } from './plugin.ts'
import { PHASES, type Phase, type ScheduledSystem } from './schedule.ts'
import type { Setup } from './setup.ts'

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
  return found.has(plugin) ? found : flatten(plugin.uses ?? [], found).add(plugin)
}

/** Gathers one kind of thing from every plug-in, and refuses two different ones under one name. */
function gather<T>(
  plugins: readonly Plugin[],
  what: string,
  list: (plugin: Plugin) => readonly T[] | undefined,
  nameOf: (thing: T) => string,
): Map<string, T> {
  const things = new Map<string, T>()
  const owners = new Map<string, string>()
  for (const plugin of plugins) {
    for (const thing of list(plugin) ?? []) {
      const name = nameOf(thing)
      if (things.has(name) && things.get(name) !== thing) {
        const owner = owners.get(name)
        const other = owner === plugin.id ? 'another plug-in' : `the plug-in "${owner}"`
        const clash = `The ${what} "${name}" is already used by ${other}.`
        throw new PluginError(plugin.id, `${clash} Choose another.`)
      }
      things.set(name, thing)
      owners.set(name, plugin.id)
    }
  }
  return things
}

function scheduleOf(plugins: readonly Plugin[]): ScheduledSystem[] {
  for (const { id, systems = {} } of plugins) {
    const unknown = Object.keys(systems).find((phase) => !PHASES.includes(phase as Phase))
    if (unknown)
      throw new PluginError(id, `There is no phase "${unknown}". Use ${PHASES.join(', ')}.`)
  }
  return PHASES.flatMap((phase) =>
    plugins.flatMap(({ id, systems }) =>
      [systems?.[phase] ?? []].flat().map((system) => ({ plugin: id, system })),
    ),
  )
}

function checkActions(plugins: readonly Plugin[]): void {
  for (const { id, actions = [] } of plugins) {
    const step = actions.find((action) => Object.hasOwn(DIRECTIONS, action.id))
    if (step)
      throw new PluginError(id, `The action id "${step.id}" is a direction. Choose another.`)
  }
}

export function install(campaign: Campaign, added: Plugins = []): Setup {
  const own = flatten([CORE_PLUGINS, campaign.plugins], new Set())
  const all = [...flatten(added, new Set(own))]
  const plugins = [...all, LAST_PLUGIN]
  const idOf = ({ id }: { id: string }): string => id
  const typesOf = ({ encounter }: Plugin) => (encounter ? [encounter] : [])
  gather(plugins, 'id', (plugin) => [plugin], idOf)
  gather(
    plugins,
    'letter',
    (plugin) => typesOf(plugin).filter((type) => type.letter),
    (type) => `${type.letter}`,
  )
  checkActions(plugins)
  return {
    campaign,
    plugins,
    extras: all.filter((plugin) => !own.has(plugin)).map(idOf),
    components: gather(
      plugins,
      'component name',
      (plugin) => plugin.components,
      ({ name }) => name,
    ),
    encounters: gather(plugins, 'id', typesOf, idOf),
    items: gather(plugins, 'item id', (plugin) => plugin.items, idOf),
    actions: gather(plugins, 'action id', (plugin) => plugin.actions, idOf),
    services: new Map(
      plugins.flatMap(({ provides = [] }) => provides.map(({ name, value }) => [name, value])),
    ),
    schedule: scheduleOf(plugins),
  }
}

/** The encounter types that an area file may use in a game of this campaign and these plug-ins. */
export function knownTypes(campaign: Campaign, plugins?: Plugins): KnownType[] {
  const setup = install(campaign, plugins)
  const types = [...setup.encounters.values()].filter(({ scene }) => !scene)
  return types.map(({ id, letter, leadsOut, properties }) => {
    const read = properties && blaming(id, () => propertyReader(properties, setup))
    return {
      id,
      letter,
      leadsOut: leadsOut ?? (setup.extras.includes(id) ? 'perhaps' : false),
      problemsOf: read && ((given) => blaming(id, () => read(given).problems)),
    }
  })
}
