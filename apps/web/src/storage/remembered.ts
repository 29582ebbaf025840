import { effect, type Signal, signal } from '@preact/signals'
import * as v from 'valibot'

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '{}')
  } catch {
    return {}
  }
}

/**
 * A signal kept in localStorage. Give each field of the schema a fallback, so that one bad or
 * missing field costs only itself. Without storage the value lasts as long as the page.
 */
export function remembered<S extends v.GenericSchema>(
  key: string,
  schema: S,
): Signal<v.InferOutput<S>> {
  const stored = v.safeParse(schema, read(key))
  const initial = stored.success ? stored.output : v.parse(schema, {})
  const value = signal(initial)
  effect(() => {
    if (value.value === initial) return
    try {
      localStorage.setItem(key, JSON.stringify(value.value))
    } catch {
      // Autosave warns of storage that is full or forbidden.
    }
  })
  return value
}
