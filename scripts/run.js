import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

// Notes that cannot be delivered are no reason to stop.
process.stderr.on('error', () => {})

/** Set-up talks on stderr only, so that stdout holds nothing but a command's own output. */
export function note(text) {
  process.stderr.write(`${text}\n`)
}

export function fail(text, status = 1) {
  note(text)
  process.exit(status)
}

/** Runs a program in the checkout without touching stdin, and exits if it fails. */
export function run(what, [program, ...args], options = {}) {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options })
  if (result.status === 0) return
  if (result.stderr) note(result.output.join(''))
  fail(`${what} failed${result.error ? `: ${result.error.message}` : '.'}`, result.status || 1)
}

/** Runs command lines side by side, each under its name, and exits if any has failed. */
export async function runTogether(commands) {
  const failures = await Promise.all(
    Object.entries(commands).map(async ([what, [program, ...args]]) => {
      const [status] = await once(spawn(program, args, { cwd: ROOT, stdio: 'inherit' }), 'exit')
      return status === 0 ? [] : `${what} failed.`
    }),
  )
  if (failures.flat().length > 0) fail(failures.flat().join('\n'))
}

/** The command line of an installed tool. Through Node, it needs no shell on any system. */
export function tool(name, ...args) {
  const folder = join(ROOT, 'node_modules', name)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const script = typeof bin === 'string' ? bin : Object.values(bin)[0]
  return [process.execPath, join(folder, script), ...args]
}
