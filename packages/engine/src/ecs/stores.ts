import {
  type AnyComponent,
  type Component,
  type Entity,
  type FieldType,
  NUMBER_ARRAYS,
  type Schema,
  type Store,
} from './component.ts'
import type { World } from './world.ts'

type Column = InstanceType<(typeof NUMBER_ARRAYS)[keyof typeof NUMBER_ARRAYS]> | unknown[]

/** A component's store in one world, seen without its field types. bitecs knows it by `columns`. */
export interface Table {
  readonly component: AnyComponent
  readonly columns: Record<string, Column>
  readonly fields: readonly (readonly [name: string, type: FieldType])[]
  capacity: number
}

const FIRST_CAPACITY = 64
/** Past this, doubling would leave megabytes unused in each column. */
const LARGEST_GROWTH = 2 ** 16

/** Always a multiple of four, so that the watcher finds whole words of memory. */
function capacityFor(entity: Entity): number {
  if (entity < LARGEST_GROWTH) return 2 ** (32 - Math.clz32(entity))
  return (Math.floor(entity / LARGEST_GROWTH) + 1) * LARGEST_GROWTH
}

function grownColumn(type: FieldType, capacity: number, old?: Column): Column {
  if (type === 'string' || type === 'json' || type === 'area') return old ?? []
  const [kind, width] = typeof type === 'string' ? [type, 1] : type
  const column = new NUMBER_ARRAYS[kind === 'entity' ? 'u32' : kind](capacity * width)
  if (old) column.set(old as ArrayLike<number>)
  return column
}

function grow(table: Table, capacity: number): void {
  table.capacity = capacity
  for (const [name, type] of table.fields) {
    table.columns[name] = grownColumn(type, capacity, table.columns[name])
  }
}

function createTable(world: World, component: AnyComponent): Table {
  if (world.setup && world.setup.components.get(component.name) !== component) {
    throw new Error(
      `The component "${component.name}" could not be saved: list it under its plug-in's "components".`,
    )
  }
  const table = { component, columns: {}, fields: Object.entries(component.schema), capacity: 0 }
  grow(table, FIRST_CAPACITY)
  world.tables[component.slot] = table
  return table
}

export function tableOf(world: World, component: AnyComponent): Table {
  return world.tables[component.slot] ?? createTable(world, component)
}

/** This world's data for a component: `store(world, HP).max[pokemon]`. */
export function store<S extends Schema>(world: World, component: Component<S>): Store<S> {
  return tableOf(world, component).columns as Store<S>
}

/** Writes every field, because bitecs reuses an id with its old values still in place. */
export function writeRow(
  table: Table,
  entity: Entity,
  values: Readonly<Record<string, unknown>>,
): void {
  if (entity >= table.capacity) grow(table, capacityFor(entity))
  const { defaults } = table.component
  for (const [name, type] of table.fields) {
    const column = table.columns[name] as unknown[]
    const value = name in values || !defaults ? values[name] : structuredClone(defaults[name])
    if (typeof type !== 'string') {
      const numbers = (value ?? []) as readonly number[]
      for (let i = 0; i < type[1]; i++) column[entity * type[1] + i] = numbers[i] ?? 0
    } else if (type === 'json' || type === 'area') {
      column[entity] = value
    } else {
      column[entity] = value ?? (type === 'string' ? '' : 0)
    }
  }
}

export function readField(table: Table, entity: Entity, name: string, type: FieldType): unknown {
  const column = table.columns[name]
  if (typeof type === 'string') return column[entity]
  return [...column.slice(entity * type[1], (entity + 1) * type[1])]
}

const SELF_IS_MISSING: ProxyHandler<object> = {
  set(_store, name) {
    const field = String(name)
    throw new Error(`state.${field} holds a value for each entity. Write state.${field}[self].`)
  },
}

/** A store as a plug-in's `state`. Forgetting `[self]` would replace a whole array, so it throws. */
export function stateOf<S extends Schema>(world: World, component: Component<S>): Store<S> {
  return new Proxy<Store<S>>(store(world, component), SELF_IS_MISSING)
}
