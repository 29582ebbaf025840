import { type LoadOptions, type Plugin, PluginError, type Plugins } from '@tallgrass/engine'

function flatten(plugins: Plugins = []): Plugin[] {
  return 'id' in plugins ? [plugins, ...flatten(plugins.uses)] : plugins.flatMap(flatten)
}

/** The plug-ins that are no part of a campaign. */
export function addedPlugins({ campaigns, plugins }: LoadOptions): Plugin[] {
  const own = new Set(campaigns.flatMap((campaign) => flatten(campaign.plugins)))
  return [...new Set(flatten(plugins))].filter((plugin) => !own.has(plugin))
}

/** The plug-in that has an encounter type or a map action of this id. */
export function ownerOf(plugins: readonly Plugin[], activity: string): Plugin | undefined {
  return plugins.find(
    ({ encounter, actions = [] }) =>
      encounter?.id === activity || actions.some(({ id }) => id === activity),
  )
}

function throwerOf(error: unknown): string | undefined {
  if (error instanceof PluginError) return error.plugin
  return error instanceof Error ? throwerOf(error.cause) : undefined
}

/** An error that names the plug-in at fault, by the best evidence that there is. */
export function blame(
  added: readonly Plugin[],
  activity: string,
  message: string,
  cause?: unknown,
): Error {
  const holder = added.find(({ components = [] }) =>
    components.some(({ name }) => cause instanceof Error && cause.message.includes(` ${name}.`)),
  )
  const only = added.length === 1 ? added[0] : undefined
  const culprit = throwerOf(cause) ?? (holder ?? ownerOf(added, activity) ?? only)?.id
  if (culprit) return new PluginError(culprit, message, { cause })
  const suspects = added.map(({ id }) => `"${id}"`).join(', ')
  return new Error(suspects ? `One of the plug-ins ${suspects}: ${message}` : message, { cause })
}
