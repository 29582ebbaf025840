import { PluginError } from './faults.ts'
import type { Plugin } from './plugin.ts'
import type { Setup } from './setup.ts'

/** Gathers one kind of thing from every plug-in, and refuses two different ones under one name. */
export function gather<T>(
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

/** Makes a look-up that follows from a game's plug-ins alone, and so is worked out once for each. */
export function perSetup<T>(workOut: (setup: Setup) => T): (setup: Setup) => T {
  const known = new WeakMap<Setup, T>()
  return (setup) => {
    const value = known.get(setup) ?? workOut(setup)
    known.set(setup, value)
    return value
  }
}
