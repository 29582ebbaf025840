import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { note, ROOT } from './run.js'

/** Locks, stamps and half-finished builds. */
export const CACHE = join(ROOT, '.cache')

const POLL_MS = 100

function isAbandoned(lock) {
  try {
    process.kill(Number(readFileSync(lock, 'utf8')), 0)
    return false
  } catch (error) {
    return error.code === 'ESRCH'
  }
}

/** A link appears whole or not at all, so nobody sees a lock that lacks its owner's id. */
function tryLock(lock) {
  const claim = `${lock}.${process.pid}`
  writeFileSync(claim, String(process.pid))
  try {
    linkSync(claim, lock)
    return true
  } catch (error) {
    if (error.code !== 'EEXIST') throw error
    if (isAbandoned(lock)) rmSync(lock, { force: true })
    return false
  } finally {
    rmSync(claim)
  }
}

/** Runs `work` while no other process runs work of that name. */
export function withLock(name, work) {
  const lock = join(CACHE, `${name}.lock`)
  mkdirSync(CACHE, { recursive: true })
  for (let tries = 0; !tryLock(lock); tries++) {
    if (tries === 20) note(`Waiting for the process named in ${lock}...`)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS)
  }
  const unlock = () => rmSync(lock, { force: true })
  // A failed step exits at once, which skips `finally`.
  process.on('exit', unlock)
  try {
    work()
  } finally {
    process.off('exit', unlock)
    unlock()
  }
}
