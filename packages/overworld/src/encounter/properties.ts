import type { Area } from '@tallgrass/areas'
import {
  type Json,
  type JsonObject,
  type Part,
  printable,
  quoted,
  type Setup,
  setupOf,
} from '@tallgrass/engine'
import { itemKindsOf } from '@tallgrass/pokemon'
import { ownArea } from '../area/find-area.ts'
import type { EncounterDefinition, PartsContext, SiteContext } from './define-encounter.ts'

interface Issue {
  readonly message: string
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[]
}

type Verdict<P> =
  { readonly value: P; readonly issues?: undefined } | { readonly issues: readonly Issue[] }

/** The part of https://standardschema.dev that is used. Valibot, Zod and ArkType all give it. */
export interface PropertySchema<P = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Verdict<P> | Promise<Verdict<P>>
  }
}

/** What a schema may check a site's properties against. */
export interface GameContent {
  /** The ids of the game's items. */
  readonly items: readonly string[]
  /** The area with this id, or an error that lists the ids. A generated one comes from seed 0. */
  area(id: string): Area
  /** All that the game's plug-ins have installed. */
  readonly setup: Setup
}

export function contentOf(setup: Setup): GameContent {
  return { items: [...itemKindsOf(setup).keys()], area: (id) => ownArea(setup, 0, id), setup }
}

/** A schema, or a function that makes one from the game's content. */
export type PropertyRules<P = unknown> =
  PropertySchema<P> | ((game: GameContent) => PropertySchema<P>)

interface Reading {
  readonly value?: unknown
  /** Each continues a sentence about the site, as in `lacks the property "to"`. */
  readonly problems: readonly string[]
  /** The properties that the schema looked for. */
  readonly names: readonly string[]
}

type Reader = (properties?: JsonObject) => Reading

const NONE: JsonObject = {}

function problemOf({ message, path = [] }: Issue, properties: JsonObject): string {
  const keys = path.map((step) => String(typeof step === 'object' ? step.key : step))
  const cause = printable(message).replace(/\.$/, '')
  if (keys.length === 0) return `has wrong properties: ${cause}`
  // A schema may have made a list or an object of text.
  if (typeof properties[keys[0]] === 'string') return `has a wrong ${quoted(keys[0])}: ${cause}`
  let value: Json | undefined = properties
  for (const key of keys) value = (value as JsonObject | undefined)?.[key]
  const name = quoted(keys.join('.'))
  return value === undefined ? `lacks the property ${name}` : `has a wrong ${name}: ${cause}`
}

/** A Standard Schema cannot be asked for its keys, but it can be watched as it reads them. */
function watched(properties: JsonObject, sought: Set<string>): JsonObject {
  const note = (key: string | symbol): string | symbol => {
    if (typeof key === 'string' && !(key in Object.prototype) && key !== 'then') sought.add(key)
    return key
  }
  return new Proxy(properties, {
    has: (target, key) => Reflect.has(target, note(key)),
    get: (target, key) => Reflect.get(target, note(key)),
  })
}

/** Checks each site once: `onStep` asks again at every step. */
export function propertyReader(rules: PropertyRules, setup: Setup): Reader {
  const schema = '~standard' in rules ? rules : rules(contentOf(setup))
  const readings = new WeakMap<JsonObject, Reading>()
  function read(properties: JsonObject): Reading {
    const sought = new Set<string>()
    const verdict = schema['~standard'].validate(watched(properties, sought))
    const names = [...sought]
    if (verdict instanceof Promise) throw new Error('Its "properties" must not be asynchronous.')
    if (!verdict.issues) return { value: verdict.value, problems: [], names }
    return { problems: verdict.issues.map((issue) => problemOf(issue, properties)), names }
  }
  return (properties = NONE) => {
    const reading = readings.get(properties) ?? read(properties)
    readings.set(properties, reading)
    return reading
  }
}

type Hooks = Pick<EncounterDefinition, 'parts' | 'setup' | 'onStep' | 'system'>

/**
 * Hooks that get what the schema makes of a site's properties. A save may hold a site that does
 * not fit, and must still play: such a site stands idle, and only meeting it is refused.
 */
export function checkedHooks(definition: EncounterDefinition, rules: PropertyRules): Hooks {
  const readers = new WeakMap<Setup, Reader>()
  function read({ world, properties }: SiteContext | PartsContext): Reading {
    const setup = setupOf(world)
    const reader = readers.get(setup) ?? propertyReader(rules, setup)
    readers.set(setup, reader)
    return reader(properties)
  }
  function ifFitting<C extends SiteContext>(hook: (context: C) => void): (context: C) => void {
    return (context) => {
      const { value, problems } = read(context)
      if (problems.length === 0) hook({ ...context, properties: value })
    }
  }
  const { id, parts, setup, onStep, system } = definition
  function partsIfFitting(context: PartsContext): readonly Part[] {
    const { value, problems } = read(context)
    if (problems.length > 0 || typeof parts !== 'function') return []
    return parts({ ...context, properties: value as JsonObject })
  }
  return {
    parts: typeof parts === 'function' ? partsIfFitting : parts,
    setup: setup && ifFitting(setup),
    onStep: onStep && ifFitting(onStep),
    system(context) {
      const { value, problems } = read(context)
      if (problems.length > 0) throw new Error(`This ${id} ${problems.join(', and ')}.`)
      return system({ ...context, properties: value as JsonObject })
    },
  }
}
