// What can be told of a property from its valibot schema. Other libraries' schemas give only names.

/** One property of a class, for its page in the docs and for Tiled. */
export interface PropertyFacts {
  readonly name: string
  readonly about?: string
  readonly required?: boolean
  /** What it is unless given. */
  readonly otherwise?: unknown
  /** `boolean` and `number` take no text in their place, as `yes-or-no` does. */
  readonly kind?: 'boolean' | 'number' | 'yes-or-no'
  readonly choices?: readonly string[]
  /** What it must be the name of. */
  readonly names?: 'place' | 'knot'
}

interface Part {
  readonly type?: string
  readonly entries?: Readonly<Record<string, Part>>
  readonly wrapped?: Part
  readonly pipe?: readonly Part[]
  readonly default?: unknown
  readonly options?: readonly unknown[]
  readonly description?: string
  readonly metadata?: { readonly tiled?: string; readonly names?: PropertyFacts['names'] }
}

/** The schema and every step in it, the outermost first. */
function partsOf(schema: Part): Part[] {
  const inner = schema.pipe?.toReversed() ?? (schema.wrapped ? [schema.wrapped] : [])
  return [schema, ...inner.flatMap(partsOf)]
}

function coreOf(schema: Part): Part {
  return schema.wrapped ? coreOf(schema.wrapped) : schema
}

function factsOf(name: string, schema: Part): PropertyFacts {
  const parts = partsOf(schema)
  const { type, options } = coreOf(schema)
  const isYesOrNo = parts.some(({ metadata }) => metadata?.tiled === 'bool')
  const hasChoices = type === 'picklist' && options?.every((one) => typeof one === 'string')
  return {
    name,
    about: parts.find((part) => part.type === 'description')?.description,
    required: !/optional|nullish/.test(schema.type ?? ''),
    otherwise: typeof schema.default === 'function' ? undefined : schema.default,
    kind: type === 'boolean' || type === 'number' ? type : isYesOrNo ? 'yes-or-no' : undefined,
    names: parts.find(({ metadata }) => metadata?.names)?.metadata?.names,
    choices: hasChoices ? (options as string[]) : undefined,
  }
}

export function propertiesIn(schema: object | undefined): PropertyFacts[] | undefined {
  const entries = (schema as Part | undefined)?.entries
  return entries && Object.entries(entries).map(([name, entry]) => factsOf(name, entry))
}
