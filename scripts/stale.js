// Not wireit: it takes 0.8 s to find a build fresh where this takes 0.1 s, which every command in a
// checkout would pay, and it cannot lock the install that brings it, so lock.js would have to stay.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { install } from './install.js'
import { CACHE, withLock } from './lock.js'
import { note, ROOT } from './run.js'

const NOT_A_SOURCE = /^(node_modules|dist|e2e|fixtures|\..*|.*\.(test|spec)\.tsx?)$/

function addSources(hash, path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats?.isFile()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`)
  if (!stats?.isDirectory()) return
  for (const name of readdirSync(path).sort()) {
    if (!NOT_A_SOURCE.test(name)) addSources(hash, join(path, name))
  }
}

function fingerprint(sources) {
  const hash = createHash('sha256')
  for (const source of sources) addSources(hash, join(ROOT, source))
  return hash.digest('hex')
}

/**
 * Calls `build` with an empty scratch folder, unless `output` exists and was built from the
 * sources as they are now.
 */
export function buildIfStale({ name, sources, output, build }) {
  const stamp = join(CACHE, `${name}.stamp`)
  const isFresh = () =>
    existsSync(join(ROOT, output)) &&
    existsSync(stamp) &&
    readFileSync(stamp, 'utf8') === fingerprint(sources)
  install()
  if (isFresh()) return
  withLock(name, () => {
    if (isFresh()) return
    note(`Building the ${name}...`)
    // Taken first, so that an edit during the build is not mistaken for built.
    const built = fingerprint(sources)
    const scratch = join(CACHE, name)
    rmSync(scratch, { recursive: true, force: true })
    build(scratch)
    rmSync(scratch, { recursive: true, force: true })
    writeFileSync(stamp, built)
  })
}
