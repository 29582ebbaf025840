import type { Plugins, Replay } from '@tallgrass/engine'
import { warn } from '../output.ts'

/** A replay is played with just the plug-ins that it was recorded with. */
export function warnOfUnusedPlugins(file: string, replay: Replay, plugins: Plugins): void {
  const ids = pluginIds(plugins).filter((id) => !replay.plugins.includes(id))
  if (ids.length > 0)
    warn(`${file} was recorded without the plug-in ${ids.join(', ')}, which has no effect.`)
}

function pluginIds(plugins: Plugins): string[] {
  return 'id' in plugins ? [plugins.id] : plugins.flatMap(pluginIds)
}
