import { type ReadonlySignal, signal } from '@preact/signals'
import * as v from 'valibot'

export type Remembered<T> = ReadonlySignal<T> & {
  /**
   * Changes the latest value, which another tab may have stored, so that both changes hold.
   * False if it could not be stored, and lasts only as long as the page.
   */
  update(change: (latest: T) => T): boolean
}

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

function parse<S extends v.GenericSchema>(schema: S, text: string | null): v.InferOutput<S> {
  try {
    return v.parse(schema, JSON.parse(text ?? '{}'))
  } catch {
    return v.parse(schema, {})
  }
}

/**
 * A signal kept in localStorage, and the same in every tab. Give each field of the schema a
 * fallback, so that one bad or missing field costs only itself. Without storage the value lasts as
 * long as the page.
 */
export function remembered<S extends v.GenericSchema>(
  key: string,
  schema: S,
): Remembered<v.InferOutput<S>> {
  let seen = storedText(key)
  const value = signal(parse(schema, seen))

  function catchUp(): void {
    const text = storedText(key)
    if (text === seen) return
    seen = text
    value.value = parse(schema, text)
  }

  function update(change: (latest: v.InferOutput<S>) => v.InferOutput<S>): boolean {
    catchUp()
    value.value = change(value.peek())
    try {
      localStorage.setItem(key, JSON.stringify(value.peek()))
      seen = storedText(key)
      return true
    } catch {
      // Autosave warns of storage that is full or forbidden.
      return false
    }
  }

  globalThis.addEventListener?.('storage', catchUp)
  return Object.assign(value, { update })
}
