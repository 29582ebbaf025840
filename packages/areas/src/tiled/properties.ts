import * as v from 'valibot'
import type { Json, JsonObject } from '../area/area.ts'
import { LIMITS } from '../area/limits.ts'
import { quoted } from '../reading/printable.ts'
import { TOO_DEEP } from './structure-limits.ts'

class PropertyError extends Error {}

interface Property {
  readonly name?: unknown
  readonly type?: unknown
  readonly value?: unknown
  /** The members of a class, where they come from XML and still need their types applied. */
  readonly members?: unknown
}

/** Tiled's list of named, typed values, as a plain object. */
export const propertiesSchema = v.pipe(
  v.optional(v.unknown(), []),
  v.rawTransform(({ dataset, addIssue, NEVER }): JsonObject => {
    try {
      return objectOf(dataset.value ?? [], 1)
    } catch (error) {
      if (!(error instanceof PropertyError)) throw error
      addIssue({ message: error.message })
      return NEVER
    }
  }),
)

function objectOf(properties: unknown, depth: number): JsonObject {
  if (depth > LIMITS.nesting) throw new PropertyError(TOO_DEEP)
  if (typeof properties !== 'object' || properties === null) {
    throw new PropertyError('this should be a list of properties.')
  }
  // Before Tiled 1.2, JSON held them as a plain object.
  if (!Array.isArray(properties)) return plain(properties, depth) as JsonObject
  return Object.fromEntries(
    properties.map((property: Property | null) => {
      if (typeof property?.name !== 'string') throw new PropertyError('a property has no name.')
      return [property.name, typedValue(property, depth + 1)]
    }),
  )
}

function typedValue({ name, type, value, members }: Property, depth: number): Json {
  if (members) return objectOf(members, depth)
  if (type === 'list' && Array.isArray(value)) {
    if (depth > LIMITS.nesting) throw new PropertyError(TOO_DEEP)
    return value.map((item: Property | null) => typedValue({ ...item, name }, depth + 1))
  }
  if (typeof value !== 'string') return plain(value, depth)
  const text = value.trim().toLowerCase()
  if (type === 'bool') {
    if (/^(true|false|1|0)$/.test(text)) return text === 'true' || text === '1'
  } else if (type === 'int' || type === 'float' || type === 'object') {
    if (text !== '' && Number.isFinite(Number(text))) return Number(text)
  } else return value
  throw new PropertyError(`the ${type} ${quoted(String(name))} cannot be ${quoted(value)}.`)
}

function plain(value: unknown, depth: number): Json {
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new PropertyError('a number is too large.')
  }
  if (typeof value !== 'object' || value === null) return (value ?? null) as Json
  if (depth > LIMITS.nesting) throw new PropertyError(TOO_DEEP)
  for (const item of Object.values(value)) plain(item, depth + 1)
  return value as Json
}
