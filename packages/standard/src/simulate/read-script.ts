// One line of `tallgrass simulate`'s input.
import { DexError, quote } from '@tallgrass/dex'
import { LARGEST_SEED } from '@tallgrass/engine'
import * as v from 'valibot'

const SEED = `must be a whole number from 0 to ${LARGEST_SEED}`
const TEAMS = "must be a list of two pastes, each the text that Showdown's export gives"
const CHOICES = 'must be a list of two choices, each text or null'

const SCRIPT = {
  teams: v.strictTuple([v.string(TEAMS), v.string(TEAMS)], TEAMS),
  steps: v.array(v.unknown(), 'must be a list'),
  seed: v.nullish(
    v.pipe(v.number(SEED), v.integer(SEED), v.minValue(0, SEED), v.maxValue(LARGEST_SEED, SEED)),
  ),
}

const choice = v.nullable(v.string(CHOICES))
const STEP = {
  choices: v.strictTuple([choice, choice], CHOICES),
  luck: v.nullish(v.number('must be a number from 0 up to but not including 1')),
}

/** Is told of what has no effect. */
export type Notify = (notice: string) => void

function readerOf<Fields extends v.ObjectEntries>(fields: Fields) {
  const schema = v.object(fields, 'is missing')
  const names = Object.keys(fields).map(quote).join(', ')
  return (value: unknown, notify: Notify): v.InferOutput<typeof schema> => {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      throw new DexError(`It must be an object, whose fields are ${names}.`)
    for (const key of Object.keys(value))
      if (!Object.hasOwn(fields, key)) notify(`The field ${quote(key)} has no effect.`)
    const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true })
    if (success) return output
    throw new DexError(`"${String(issues[0].path?.[0].key)}" ${issues[0].message}.`)
  }
}

/** Its steps are read one by one, so that a bad one leaves the states before it. */
export const readScript = readerOf(SCRIPT)
export const readStep = readerOf(STEP)

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch (error) {
    throw new DexError(`It is not JSON: ${(error as Error).message}.`)
  }
}
