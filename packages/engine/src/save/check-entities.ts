import * as v from 'valibot'
import { type FieldType, NUMBER_ARRAYS } from '../ecs/component.ts'
import { ensure } from '../faults.ts'
import { MOST_HELD } from '../inventory.ts'
import type { Setup } from '../setup.ts'
import { count } from './read-save.ts'
import type { Snapshot } from './snapshot.ts'

/** Components of entities that are rebuilt from an area, and so are never saved. */
const UNSAVED = ['Key', 'Dormant', 'Terrain', 'Revealed']

const record = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && !!value && !Array.isArray(value),
)

/** What the engine keeps in its own `json` fields. */
const SHAPES: Readonly<Record<string, v.GenericSchema>> = {
  'Inventory.items': v.pipe(record, v.record(v.string(), v.pipe(count, v.maxValue(MOST_HELD)))),
  'Encounter.properties': record,
  'Region.revealed': v.pipe(record, v.record(v.pipe(v.string(), v.digits()), v.array(count))),
  'Region.woken': v.array(count),
  'Session.prompt': record,
}

function fits(value: unknown, type: FieldType, keys: ReadonlySet<unknown>, areas: number): boolean {
  if (typeof type !== 'string') {
    return (
      Array.isArray(value) &&
      value.length <= type[1] &&
      value.every((one) => fits(one, type[0], keys, areas))
    )
  }
  if (type === 'json') return true
  if (type === 'string') return typeof value === 'string'
  if (type === 'entity') return keys.has(value)
  if (typeof value !== 'number') return false
  if (type === 'area') return Number.isInteger(value) && value >= 0 && value < areas
  return NUMBER_ARRAYS[type].of(value)[0] === value
}

function checkSession({ entities }: Snapshot): void {
  const sessions = entities.map(({ components }) => components.Session).filter(Boolean)
  ensure(sessions.length === 1, 'it does not hold one game')
  const region = entities.find(({ key }) => key === sessions[0].region)
  ensure(!region || region.components.Region?.source !== undefined, 'its area is missing')
}

/** Throws unless every saved field has its declared type, and every reference leads somewhere. */
export function checkEntities(snapshot: Snapshot, setup: Setup): void {
  const { entities, areas, nextKey } = snapshot
  const keys = new Set(entities.map(({ key }) => key))
  ensure(keys.size === entities.length, 'two entities have the same key')
  for (const { key, components } of entities) {
    ensure(key > 0 && key < nextKey, `the key ${key} is out of range`)
    for (const [name, row] of Object.entries(components)) {
      const component = setup.components.get(name)
      ensure(component && !UNSAVED.includes(name), `no plug-in saves the component "${name}"`)
      // A field that the component has lost is passed over, and one that it has gained starts blank.
      for (const [field, type] of Object.entries(component.schema)) {
        const value = row[field]
        if (value === undefined) continue
        const shape = SHAPES[`${name}.${field}`]
        const valid = shape ? v.is(shape, value) : fits(value, type, keys, areas.length)
        ensure(valid, `${name}.${field} of entity ${key} is not valid`)
      }
    }
  }
  checkSession(snapshot)
}
