import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { brotliDecompressSync } from 'node:zlib'
import type { Campaign, Plugins } from 'tallgrass'

const FOLDER = fileURLToPath(new URL('../fixtures/releases/', import.meta.url))

/** The commit of each release that has been frozen. */
export const RELEASES: readonly string[] = readdirSync(FOLDER)

/** The authors' files that a game was made with, by their paths under `plugins/`. */
export interface Needs {
  readonly plugins?: readonly string[]
  readonly campaign?: string
}

export interface Code {
  readonly plugins: Plugins
  readonly campaigns: readonly Campaign[]
}

export function frozenPath(release: string, ...path: string[]): string {
  return join(FOLDER, release, ...path)
}

/** Large files are in Brotli, whose window spans the maps that save after save repeats. */
export function readFrozen<T>(release: string, file: string): T {
  const bytes = readFileSync(frozenPath(release, file))
  return JSON.parse(String(file.endsWith('.br') ? brotliDecompressSync(bytes) : bytes))
}

export async function importFrozen<T>(release: string, file: string): Promise<T> {
  return (await import(frozenPath(release, 'plugins', file))).default
}

export async function codeFor(release: string, { plugins = [], campaign }: Needs): Promise<Code> {
  return {
    plugins: await Promise.all(plugins.map((file) => importFrozen<Plugins>(release, file))),
    campaigns: campaign ? [await importFrozen<Campaign>(release, campaign)] : [],
  }
}
