import { SourceMap } from 'node:module'

const FRAME = /^(.+):(\d+):(\d+)$/
const INLINE_MAP = /\/\/# sourceMappingURL=data:application\/json;base64,(\S+)\s*$/

/** The author's `file:line:column` for a stack frame in one of these bundles, or '' if it has none. */
export function placeInSource(frame: string, files: ReadonlyMap<string, Uint8Array>): string {
  const [, url, line, column] = FRAME.exec(frame) ?? []
  const [, map] = INLINE_MAP.exec(Buffer.from(files.get(url) ?? []).toString()) ?? []
  if (!map) return ''
  const sourceMap = new SourceMap(JSON.parse(Buffer.from(map, 'base64').toString()))
  const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1)
  if (!('originalSource' in entry)) return ''
  return `${decodeURI(entry.originalSource)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`
}
