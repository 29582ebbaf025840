import { type FieldType, NUMBER_ARRAYS } from '../ecs/component.ts'
import type { Setup } from '../setup.ts'
import type { Snapshot } from './snapshot.ts'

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

/** Throws unless every saved field has its declared type, and every reference leads somewhere. */
export function checkEntities({ entities, areas, route, nextKey }: Snapshot, setup: Setup): void {
  const keys = new Set(entities.map(({ key }) => key))
  if (keys.size < entities.length) throw new Error('two entities have the same key')
  if (route?.some((index) => index >= areas.length)) throw new Error('an area is missing')
  for (const { key, components } of entities) {
    if (key < 1 || key >= nextKey) throw new Error(`the key ${key} is out of range`)
    for (const [name, row] of Object.entries(components)) {
      const component = setup.components.get(name)
      if (!component) throw new Error(`no plug-in has the component "${name}"`)
      // A field that the component has lost is passed over, and one that it has gained starts blank.
      for (const [field, type] of Object.entries(component.schema)) {
        if (row[field] !== undefined && !fits(row[field], type, keys, areas.length)) {
          throw new Error(`${name}.${field} of entity ${key} is not valid`)
        }
      }
    }
  }
}
