import { type AnyComponent, type FieldType, fitsType } from '../ecs/component.ts'
import { Dormant, Key } from '../ecs/entities.ts'
import { isBlank } from '../ledger/saved-row.ts'
import { ensure } from '../plugin/faults.ts'
import type { Setup } from '../plugin/setup.ts'
import { quoted } from '../text/printable.ts'
import type { Makings, SavedEntity, State } from './format.ts'
import { migratePlugins } from './migrate-plugins.ts'

type Fields = Record<string, unknown>

/** Saved entities in the shape that today's code gives them, and what did not fit. */
export interface Fitted {
  readonly entities: SavedEntity[]
  /** The keys of those that lost a whole component. */
  readonly stripped: Set<number>
  /** Each continues a sentence, as in `the field "soaks" of the plug-in "hot-spring", which is gone`. */
  readonly losses: Set<string>
}

function blankOf(type: FieldType): unknown {
  if (typeof type !== 'string') return []
  if (type === 'json' || type === 'area') return undefined
  return type === 'string' ? '' : 0
}

/** A copy in which every field that the save knew has a value, so that only a new one takes its default. */
function spellOut({ key, components }: SavedEntity, schemas: Makings['components']): SavedEntity {
  const rows = Object.entries(structuredClone(components)).map(([name, fields]) => {
    const known = Object.entries(schemas?.[name]?.fields ?? {})
    return [
      name,
      { ...Object.fromEntries(known.map(([field, type]) => [field, blankOf(type)])), ...fields },
    ]
  })
  return { key, components: Object.fromEntries(rows) }
}

class Fitter {
  readonly losses = new Set<string>()
  private readonly setup: Setup
  private readonly save: Makings
  private readonly keys: ReadonlySet<unknown>

  constructor(setup: Setup, save: Makings, keys: ReadonlySet<unknown>) {
    this.setup = setup
    this.save = save
    this.keys = keys
  }

  fit(key: number, component: AnyComponent, fields: Fields): void {
    const owner = this.setup.owners.get(component)
    const plugin = owner?.id ?? ''
    const migrated = (owner?.version ?? 1) > (this.save.versions[plugin] ?? 1)
    for (const [field, value] of Object.entries(fields)) {
      const type = Object.hasOwn(component.schema, field) ? component.schema[field] : undefined
      const was = this.save.components?.[component.name]?.fields[field]
      const trouble = this.troubleWith(value, type, migrated ? undefined : was)
      if (!trouble) continue
      delete fields[field]
      if (isBlank(value, was) && !Number.isNaN(value)) continue
      const where = `the field ${quoted(field)} of ${quoted(component.name)}, in the plug-in "${plugin}"`
      const explained = !type || migrated || (was !== undefined && `${was}` !== `${type}`)
      ensure(
        explained,
        `${component.name}.${field} of entity ${key} is not valid for the plug-in "${plugin}"`,
      )
      this.losses.add(`${where}, ${trouble}`)
    }
  }

  private troubleWith(value: unknown, type?: FieldType, was = type): string | undefined {
    if (!type) return 'which no longer has that field'
    if (value === undefined) return undefined
    const refers = [type, was].some((kind) => kind === 'entity' || kind === 'area')
    const leads = type !== 'entity' || value === 0 || this.keys.has(value)
    if (fitsType(value, type) && leads && (!refers || was === type)) return undefined
    return `whose type ${type} cannot hold the value ${quoted(`${JSON.stringify(value)}`)}`
  }
}

/** Migrates a state's entities, and holds every field against its type. It throws for damage. */
export function fitEntities(
  setup: Setup,
  save: Makings,
  state: State,
  missing: readonly string[],
): Fitted {
  const entities = state.entities.map((entity) => spellOut(entity, save.components))
  const keys = new Set(entities.map(({ key }) => key))
  ensure(keys.size === entities.length, 'two entities have the same key')
  migratePlugins(setup, save, entities)
  const fitter = new Fitter(setup, save, keys)
  const stripped = new Set<number>()
  for (const { key, components } of entities) {
    ensure(key > 0 && key < state.nextKey, `the key ${key} is out of range`)
    for (const [name, fields] of Object.entries(components)) {
      const component = setup.components.get(name)
      if (component && component !== Key && component !== Dormant) {
        fitter.fit(key, component, fields)
        continue
      }
      // Format 1 does not say whose a component is.
      const plugin = save.components ? save.components[name]?.plugin : missing[0]
      ensure(plugin !== undefined && !component, `no plug-in saves the component "${name}"`)
      if (!missing.includes(plugin)) {
        fitter.losses.add(
          `the component ${quoted(name)}, which the plug-in ${quoted(plugin)} no longer has`,
        )
      }
      delete components[name]
      stripped.add(key)
    }
  }
  return { entities, stripped, losses: fitter.losses }
}
