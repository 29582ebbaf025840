import type { Plugin } from '@tallgrass/engine'

/** Everything that a `define` function returns has one of these besides its id. */
const SIGNS = [
  'encounter',
  'terrain',
  'defines',
  'uses',
  'components',
  'systems',
  'items',
  'actions',
  'provides',
  'view',
  'check',
  'areas',
  'art',
  'sounds',
  'sceneFunctions',
]

function isPlugin(value: unknown): value is Plugin {
  const { id } = (value ?? {}) as Partial<Plugin>
  return (
    typeof value === 'object' &&
    typeof id === 'string' &&
    SIGNS.some((key) => key in (value as object))
  )
}

/** Every plug-in that the files of a campaign's `encounters/` export, by default or by name. */
export function pluginsIn(modules: readonly object[]): Plugin[] {
  const exported = modules.flatMap((module) => Object.values(module).flat(Infinity))
  return [...new Set(exported.filter(isPlugin))]
}
