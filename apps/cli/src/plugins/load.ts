import { resolve } from 'node:path'
import type { Plugins } from '@tallgrass/engine'

/** A file that is named twice is loaded once. */
export function distinct(files: readonly string[] = []): string[] {
  return [...new Map(files.map((file) => [resolve(file), file])).values()]
}

export async function loadPlugins(files: readonly string[] = []): Promise<Plugins[]> {
  if (files.length === 0) return []
  // A game without plug-ins starts without the bundler.
  const { evaluatePlugin } = await import('./evaluate.ts')
  const plugins: Plugins[] = []
  for (const file of distinct(files)) plugins.push(await evaluatePlugin(file))
  return plugins
}
