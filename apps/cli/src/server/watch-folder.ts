import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { FOLDER_LIMITS } from '@tallgrass/folders'
import { RECORD } from '../publish/out-folder.ts'

/** Polling also sees a file that an editor replaces, and works alike on every system and disk. */
const POLL_MS = 80
/** A very large folder is looked at less often, so that looking takes a tenth of the time at most. */
const REST_FACTOR = 9
const IGNORED = /^\.|^node_modules$/

function stampOf(path: string, depth: number): string {
  try {
    const stats = statSync(path)
    if (!stats.isDirectory()) return `${path} ${stats.ctimeMs} ${stats.size}\n`
    const names = readdirSync(path)
    if (depth > FOLDER_LIMITS.depth || (depth > 0 && names.includes(RECORD))) return ''
    const watched = names.filter((name) => !IGNORED.test(name))
    return watched.map((name) => stampOf(join(path, name), depth + 1)).join('')
  } catch {
    return ''
  }
}

/**
 * Calls `changed` whenever a file at or under one of the paths has changed since this call, and
 * never while an earlier call is running. Returns the way to stop.
 */
export function watchPaths(
  paths: () => readonly string[],
  changed: () => Promise<void>,
): () => void {
  const look = (): string => paths().reduce((all, path) => all + stampOf(path, 0), '')
  let [seen, isStopped] = [look(), false]
  async function poll(): Promise<void> {
    if (isStopped) return
    const began = performance.now()
    const now = look()
    const rest = Math.max(POLL_MS, REST_FACTOR * (performance.now() - began))
    if (now !== seen) await changed()
    seen = now
    setTimeout(poll, rest).unref()
  }
  setTimeout(poll, POLL_MS).unref()
  return () => {
    isStopped = true
  }
}
