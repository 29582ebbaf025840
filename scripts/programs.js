import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  const ending = process.platform === 'win32' ? '.exe' : ''
  return names.flatMap((name) => folders.map((at) => join(at, name + ending))).find(existsSync)
}

export function canInstallFromDebian() {
  return process.getuid?.() === 0 && onPath('apt-get') !== undefined
}

function aptGet(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  // Tests run side by side, and apt fails where it could wait for its turn.
  const inTurn = [fileURLToPath(import.meta.url), 'apt-get', '-qq', ...args]
  const { status } = spawnSync('flock', inTurn, { env, stdio: ['ignore', 2, 2] })
  if (status !== 0) throw new Error(`"apt-get ${args.join(' ')}" failed.`)
}

/**
 * The path of a program that a test needs. If it is not on PATH, these Debian packages are
 * installed; where that cannot be done, it throws and says what to install.
 * @example findProgram('tmxrasterizer', ['tiled'])
 */
export function findProgram(name, packages) {
  const found = onPath(name)
  if (found) return found
  const list = packages.join(' ')
  if (!canInstallFromDebian()) {
    throw new Error(`${name} is not on PATH. On Debian, run: sudo apt-get install ${list}`)
  }
  process.stderr.write(`${name} was not found. Installing from Debian: ${list}...\n`)
  aptGet('update')
  aptGet('install', '-y', '--no-install-recommends', ...packages)
  const installed = onPath(name)
  if (!installed) throw new Error(`${name} is not on PATH, even after installing ${list}.`)
  return installed
}
