import type { World } from '../ecs/world.ts'

/** A mistake in a plug-in. Its message names the plug-in. */
export class PluginError extends Error {
  override readonly name = 'PluginError'
  readonly plugin: string

  constructor(plugin: string, message: string, options?: ErrorOptions) {
    super(`Plug-in "${plugin}": ${message}`, options)
    this.plugin = plugin
  }
}

/** Runs a plug-in's code, and puts the plug-in's name on whatever it throws. */
export function blaming<T>(plugin: string, run: () => T): T {
  try {
    return run()
  } catch (cause) {
    if (cause instanceof PluginError) throw cause
    throw new PluginError(plugin, cause instanceof Error ? cause.message : String(cause), { cause })
  }
}

/** Like `blaming`, for code that may change the world: a bad value found later is laid at its door. */
export function runFor<T>(world: World, plugin: string, run: () => T): T {
  world.pass.ran.add(plugin)
  return blaming(plugin, run)
}

/** For a plug-in's `check`: throws unless a condition holds. `otherwise` follows "This save is damaged:". */
export function ensure(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise)
}
