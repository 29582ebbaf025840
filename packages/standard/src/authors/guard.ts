// An author's hooks are watched as they run. The built-in ones are not, since that would cost time.
import { HookError } from '../program/blame.ts'

type Hook = (...args: unknown[]) => unknown
type Blame = (field: string, cause: unknown) => HookError

/** The hooks of abilities, items and conditions that return a factor. */
const SCALES =
  /^(speed|healing|(incoming|any|final|innate|weather)?(accuracy|power|attack|defence|damage))$/i

function checkFactor(result: unknown): void {
  if (!result || (typeof result === 'number' && result > 0)) return
  throw new Error(`It returned ${JSON.stringify(result)}, and not a factor such as 1.5.`)
}

function checkResult(result: unknown, field: string): unknown {
  if (result instanceof Promise) {
    // If it is rejected later, that must not end the program.
    result.catch(() => {})
    throw new Error('It returned a promise, and a battle cannot wait for one.')
  }
  if (typeof result === 'number' && !Number.isFinite(result))
    throw new Error(`It returned ${result}.`)
  if (SCALES.test(field)) checkFactor(result)
  return result
}

function guardHook(hook: Hook, field: string, blame: Blame): Hook {
  return (...args) => {
    try {
      return checkResult(hook(...args), field)
    } catch (cause) {
      // Of hooks that have set each other off, the last is to blame.
      throw cause instanceof HookError ? cause : blame(field, cause)
    }
  }
}

function guardAll(value: unknown, path: readonly string[], blame: Blame): unknown {
  if (typeof value === 'function') return guardHook(value as Hook, path.join('.'), blame)
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(
    ([key, inner]) => [key, guardAll(inner, [...path, key], blame)] as const,
  )
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries)
}

/** A copy of a sound definition, whose hooks are blamed by name for whatever goes wrong in them. */
export function guarded<Given extends { readonly name: string }>(
  kind: string,
  definition: Given,
): Given {
  const { name } = definition
  const blame: Blame = (field, cause) => new HookError({ kind, name }, cause, field)
  return guardAll(definition, [], blame) as Given
}
