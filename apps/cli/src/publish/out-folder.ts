import { hash } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { Failure, onFile } from '../failures.ts'

/** Lists what `build` wrote, which is all that a later build may replace or remove. */
export const RECORD = '.tallgrass-build.json'

const MOST_NAMED = 5
const LEADS_OUT = /(^|[\\/])\.\.([\\/]|$)/

/** For each path, the hashes that its file may have. There are two while a build is under way. */
type Written = ReadonlyMap<string, readonly string[]>

function hashOf(bytes: Uint8Array): string {
  return hash('md5', bytes).slice(0, 16)
}

/** Undefined if there is nothing there. A link or a folder matches no hash. */
function hashAt(file: string): string | undefined {
  return onFile('write', file, () => {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false })
    return stats && (stats.isFile() ? hashOf(fs.readFileSync(file)) : 'not a file')
  })
}

function readRecord(file: string): Written {
  if (!hashAt(file)) return new Map()
  try {
    const entries = Object.entries<string[]>(JSON.parse(fs.readFileSync(file, 'utf8')).files)
    return new Map(entries.filter(([path, sums]) => !LEADS_OUT.test(path) && Array.isArray(sums)))
  } catch {
    throw new Failure(`${file} is damaged. Remove it, or choose another --out.`)
  }
}

/** By way of a draft, so that a build that is cut short leaves no file half written. */
function put(file: string, content: Uint8Array | string): void {
  const draft = `${file}.${process.pid}.tmp`
  onFile('write', file, () => {
    fs.mkdirSync(dirname(file), { recursive: true })
    try {
      fs.writeFileSync(draft, content)
      fs.renameSync(draft, file)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}

function writeRecord(folder: string, written: Written): void {
  put(join(folder, RECORD), JSON.stringify({ files: Object.fromEntries(written) }))
}

function refuse(folder: string, paths: readonly string[]): never {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : ''
  const names = `${paths.slice(0, MOST_NAMED).join(', ')}${more}`
  throw new Failure(
    `${folder} holds files that "build" did not write, or that have been changed since, and the site would replace them: ${names}. Move them, or choose another --out. Nothing was written.`,
  )
}

/** Makes `folder` hold these files, in this order, and no others of an earlier build. It touches nothing else. */
export function writeSite(folder: string, files: ReadonlyMap<string, Uint8Array>): void {
  const stats = onFile('write', folder, () => fs.statSync(folder, { throwIfNoEntry: false }))
  if (stats && !stats.isDirectory())
    throw new Failure(`Cannot write ${folder}: it is not a folder.`)
  const earlier = readRecord(join(folder, RECORD))
  const wanted = new Map([...files].map(([path, bytes]) => [path, [hashOf(bytes)]]))
  const paths = [...new Set([...earlier.keys(), ...files.keys()])]
  const found = new Map(paths.map((path) => [path, hashAt(join(folder, path))]))
  const matches = (written: Written, path: string): boolean =>
    written.get(path)?.includes(found.get(path) ?? '') === true
  const changed = [...files].filter(([path]) => !matches(wanted, path))
  const foreign = changed.filter(([path]) => found.get(path) && !matches(earlier, path))
  if (foreign.length > 0)
    refuse(
      folder,
      foreign.map(([path]) => path),
    )
  const either = (path: string): string[] => [earlier, wanted].flatMap((one) => one.get(path) ?? [])
  writeRecord(folder, new Map(paths.map((path) => [path, either(path)])))
  for (const [path, bytes] of changed) put(join(folder, path), bytes)
  for (const path of earlier.keys()) {
    const file = join(folder, path)
    if (!files.has(path) && matches(earlier, path)) onFile('write', file, () => fs.rmSync(file))
  }
  writeRecord(folder, wanted)
}
