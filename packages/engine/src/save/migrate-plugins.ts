import { PluginError } from '../plugin/faults.ts'
import type { Setup } from '../plugin/setup.ts'
import { printable } from '../text/printable.ts'
import { type Makings, type SavedEntity, SaveError } from './format.ts'

/** A saved component's fields by name. Change them in place. */
// biome-ignore lint/suspicious/noExplicitAny: only the plug-in knows what its old fields held
export type SavedFields = Record<string, any>

/** What `migrate` is given: a save as plain data, to be changed in place. */
export interface Migration {
  /** The version that wrote the save. */
  readonly from: number
  /** The fields of each saved entity that has the component of this name; none if no entity has. */
  rowsOf(component: string): SavedFields[]
  /** `rowsOf` the plug-in's first component. For an encounter type, that is its `state`. */
  readonly states: SavedFields[]
  /** Every saved entity, for renaming, adding or removing a component. */
  readonly entities: readonly SavedEntity[]
}

/** What lets a plug-in or a campaign change what it saves. */
export interface Versioned {
  /** 1 unless given. Raise it when a saved field is renamed, removed or given a new meaning. */
  readonly version?: number
  /** Brings a save from an earlier version up to this one. It must do nothing else. */
  migrate?(migration: Migration): void
}

type Named = Versioned & { readonly id: string }

export function checkVersion({ id, version = 1, migrate }: Named): void {
  if (!Number.isInteger(version) || version < 1) {
    throw new PluginError(id, `Its version must be a whole number from 1, and is ${version}.`)
  }
  if (migrate !== undefined && (typeof migrate !== 'function' || version === 1)) {
    throw new PluginError(id, '"migrate" must be a function, and runs only with a version above 1.')
  }
}

function run(
  what: string,
  code: Named,
  from: number,
  entities: readonly SavedEntity[],
  own = '',
): void {
  const { id, version = 1 } = code
  if (from > version) {
    const message = `This save is from version ${from} of the ${what} "${id}", and version ${version} is loaded. Update it.`
    throw new SaveError('newer', message)
  }
  if (from === version || !code.migrate) return
  const rowsOf = (name: string): SavedFields[] =>
    entities.map(({ components }) => components[name]).filter(Boolean)
  try {
    code.migrate({ from, entities, rowsOf, states: rowsOf(own) })
  } catch (cause) {
    const message = `The ${what} "${id}" could not migrate this save from version ${from}: ${printable(`${(cause as Error)?.message}`)}`
    throw Object.assign(new SaveError('damaged', message), { cause })
  }
}

/** Lets each plug-in, and then the campaign, bring the entities up to date. */
export function migratePlugins(
  setup: Setup,
  save: Makings,
  entities: readonly SavedEntity[],
): void {
  const known = setup.plugins.filter(
    ({ id }) => !setup.extras.includes(id) || save.plugins.includes(id),
  )
  for (const plugin of known) {
    const from = Object.hasOwn(save.versions, plugin.id) ? save.versions[plugin.id] : 1
    run('plug-in', plugin, from, entities, plugin.components?.[0]?.name)
  }
  run('campaign', setup.campaign, save.campaignVersion, entities)
}
