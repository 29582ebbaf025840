import type { Area, Json } from '@tallgrass/areas'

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

interface Values {
  /** Follows the entity through a save, and turns 0 when it is despawned. */
  entity: Entity
  string: string
  /** Saves share these values, so replace one instead of changing it. */
  json: Json | undefined
  area: Area | undefined
}

/** `['u8', 4]` gives each entity four numbers, at `entity * 4 + index`. */
export type FieldType = NumberType | keyof Values | readonly [NumberType, number]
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

export interface AnyComponent {
  /** Its name in saves. */
  readonly name: string
  readonly schema: Schema
  /** Where a world keeps its store. */
  readonly slot: number
}

/** A kind of state that entities can have. Only a description: each world makes its own store from it. */
export interface Component<S extends Schema = Schema> extends AnyComponent {
  readonly schema: S
  /** Fields left out start as 0, '' or undefined. */
  with(values?: Fields<S>): Part
}

const FIELD_TYPES = [...Object.keys(NUMBER_ARRAYS), 'entity', 'string', 'json', 'area']
let slots = 0

/**
 * Describes state for any entity. List it under a plug-in's `components`, and saves carry it.
 * @example
 * const Thirst = defineComponent('Thirst', { steps: 'u16' })
 * add(world, trainer, Thirst.with({ steps: 3 }))
 * store(world, Thirst).steps[trainer]++
 */
export function defineComponent<const S extends Schema>(name: string, schema: S): Component<S> {
  for (const [field, type] of Object.entries(schema)) {
    const known = Array.isArray(type) ? type[0] in NUMBER_ARRAYS : FIELD_TYPES.includes(`${type}`)
    if (!known) {
      throw new Error(
        `"${name}" gives its field "${field}" the type "${type}". Use ${FIELD_TYPES.join(', ')}.`,
      )
    }
  }
  const component: Component<S> = {
    name,
    schema,
    slot: slots++,
    with: (values = {}) => ({ component, values }),
  }
  return component
}
