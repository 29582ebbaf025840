import { SourceMap } from 'node:module'
import { PluginError } from '@tallgrass/engine'

const FRAME = /tallgrass-plugin-(\d+):(\d+):(\d+)/

const maps: string[] = []
const filesById = new Map<string, Set<string>>()

/** Remembers where a plug-in came from, for the mistakes that no line of it throws. */
export function registerFile(id: string, file: string): void {
  filesById.set(id, (filesById.get(id) ?? new Set<string>()).add(file))
}

/** Returns the name by which stack traces must know the code that this source map is for. */
export function registerSourceMap(map: string): string {
  return `tallgrass-plugin-${maps.push(map) - 1}`
}

/** The plug-in's `file:line:column` from which an error, or what caused it, was thrown. */
export function placeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined
  const inner = placeOf(error.cause)
  const [, index, line, column] = FRAME.exec(error.stack ?? '')?.map(Number) ?? []
  if (inner || !maps[index]) return inner
  const entry = new SourceMap(JSON.parse(maps[index])).findEntry(line - 1, column - 1)
  if (!('originalSource' in entry)) return undefined
  return `${decodeURI(entry.originalSource)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`
}

export function withPlace(message: string, error: unknown): string {
  const files = error instanceof PluginError ? filesById.get(error.plugin) : undefined
  const place = placeOf(error) ?? (files && [...files].join(' and '))
  return place ? `${place}: ${message}` : message
}
