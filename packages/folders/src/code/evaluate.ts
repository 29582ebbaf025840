import { FileError } from '@tallgrass/areas'
import type { Plugins } from '@tallgrass/engine'
import { type Bundle, type Entries, everythingIn } from './bundle.ts'
import { placeOf, registerSourceMap } from './trace.ts'

export function isPlugins(value: unknown): value is Plugins {
  if (Array.isArray(value)) return value.every(isPlugins)
  return typeof value === 'object' && typeof (value as { id?: unknown } | null)?.id === 'string'
}

/** Runs a bundle in this process, and returns its default export. `file` is blamed if no line can be. */
export async function evaluate(
  { code, map = '' }: Bundle,
  entries: Entries,
  file: string,
): Promise<unknown> {
  // A test runner's stack traces show the URL, and Node's own the sourceURL.
  const name = registerSourceMap(map)
  const source = Buffer.from(`${code}\n//# sourceURL=${name}`)
  Object.assign(globalThis, { tallgrass: everythingIn(entries) })
  const module = await import(
    /* @vite-ignore */ `data:text/javascript;base64,${source.toString('base64')}#${name}`
  ).catch((error) => {
    throw new FileError(
      `${placeOf(error) ?? file}: ${error instanceof Error ? error.message : error}`,
    )
  })
  return module.default
}
