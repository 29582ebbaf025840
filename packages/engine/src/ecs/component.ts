import type { Json } from './json.ts'
import type { World } from './world.ts'

/** An id in one world. 0 is never an entity, and stands for "none". */
export type Entity = number

export const NUMBER_ARRAYS = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  u32: Uint32Array,
  i32: Int32Array,
  f64: Float64Array,
} as const

export type NumberType = keyof typeof NUMBER_ARRAYS

/** Augmented by the package that knows what an area is. The engine only names or copies them. */
// biome-ignore lint/suspicious/noEmptyInterface: it is there to be augmented
export interface ContentKinds {}

/** Content that never changes in play. A save names it, or holds one copy if it has no name. */
export type Content = ContentKinds extends { area: infer A } ? A : { readonly id: string }

interface Values {
  /** Follows the entity through a save, and turns 0 when it is despawned. */
  entity: Entity
  string: string
  json: Json | undefined
  area: Content | undefined
}

/** `['u8', 4]` gives each entity four numbers, at `entity * 4 + index`. */
export type FieldType = NumberType | keyof Values | readonly [NumberType, number]
/** A component's fields, and the type of each. */
export type Schema = Readonly<Record<string, FieldType>>

type Value<F> = F extends keyof Values
  ? Values[F]
  : F extends NumberType
    ? number
    : readonly number[]

type Column<F> = F extends NumberType
  ? InstanceType<(typeof NUMBER_ARRAYS)[F]>
  : F extends readonly [infer N extends NumberType, number]
    ? InstanceType<(typeof NUMBER_ARRAYS)[N]>
    : F extends 'entity'
      ? Uint32Array
      : Value<F>[]

/**
 * One world's data for a component: an array for each field, indexed by entity.
 * The store lasts as long as its world, but its arrays are replaced as they grow:
 * keep the store across a `spawn` or `add`, not one of its arrays.
 */
export type Store<S extends Schema = Schema> = { readonly [K in keyof S]: Column<S[K]> }

export type Fields<S extends Schema> = { readonly [K in keyof S]?: Value<S[K]> }

/** A component with values, ready to be put on an entity. */
export interface Part {
  readonly component: AnyComponent
  readonly values: Readonly<Record<string, unknown>>
}

/** What a component can have besides its fields. */
export interface ComponentOptions<S extends Schema = Schema> {
  /** What a field starts as, in a new game and in a save from before the field was added. */
  readonly defaults?: Fields<S>
  /** Its `json` values are only ever replaced, so a save need not look inside one for changes. */
  readonly immutable?: boolean
  /** Throws if an entity's values make no sense. It runs on loading, and whenever they change. */
  check?(world: World, entity: Entity): void
  /** Runs before an entity that has the component is despawned. */
  onDespawn?(world: World, entity: Entity): void
}

export interface AnyComponent extends Omit<ComponentOptions, 'defaults'> {
  /** Its name in saves. */
  readonly name: string
  readonly schema: Schema
  readonly defaults?: Readonly<Record<string, unknown>>
  /** Where a world keeps its store. */
  readonly slot: number
}

/** A kind of state that entities can have. Only a description: each world makes its own store from it. */
export interface Component<S extends Schema = Schema> extends AnyComponent {
  readonly schema: S
  /** Fields left out start as their default, or else as 0, '' or undefined. */
  with(values?: Fields<S>): Part
}

const FIELD_TYPES = [...Object.keys(NUMBER_ARRAYS), 'entity', 'string', 'json', 'area']
let slots = 0

/** Whether a field of this type can hold a value as it is. It does not follow references. */
export function fitsType(value: unknown, type: FieldType): boolean {
  if (typeof type !== 'string') {
    const [kind, length] = type
    return Array.isArray(value) && value.length <= length && value.every((n) => fitsType(n, kind))
  }
  if (type === 'json' || type === 'area') return true
  if (type === 'string') return typeof value === 'string'
  const numbers = NUMBER_ARRAYS[type === 'entity' ? 'u32' : type]
  return typeof value === 'number' && numbers.of(value)[0] === value
}

function checkFields(name: string, schema: Schema, defaults: object = {}): void {
  for (const [field, type] of Object.entries(schema)) {
    const known = Array.isArray(type) ? type[0] in NUMBER_ARRAYS : FIELD_TYPES.includes(`${type}`)
    if (!known) {
      throw new Error(
        `"${name}" gives its field "${field}" the type "${type}". Use ${FIELD_TYPES.join(', ')}.`,
      )
    }
  }
  for (const [field, value] of Object.entries(defaults)) {
    const type = schema[field]
    if (!type) throw new Error(`"${name}" has a default for "${field}", which is not a field.`)
    if (type === 'entity' || type === 'area' || !fitsType(value, type)) {
      throw new Error(`"${name}" has a default that its ${type} field "${field}" cannot take.`)
    }
  }
}

/**
 * Describes state for any entity. List it under a plug-in's `components`, and saves carry it.
 * @example
 * const Thirst = defineComponent('Thirst', { steps: 'u16' })
 * add(world, trainer, Thirst.with({ steps: 3 }))
 * store(world, Thirst).steps[trainer]++
 */
export function defineComponent<const S extends Schema>(
  name: string,
  schema: S,
  options: ComponentOptions<NoInfer<S>> = {},
): Component<S> {
  const { defaults } = options
  checkFields(name, schema, defaults)
  const component: Component<S> = {
    ...options,
    name,
    schema,
    slot: slots++,
    with: (values = {}) => ({ component, values }),
  }
  return component
}
