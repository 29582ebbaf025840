import { spawnSync } from 'node:child_process'
import { availableParallelism, cpus, type } from 'node:os'
import { fileURLToPath } from 'node:url'
import { HEADER, lineOf } from './row.ts'
import { ON_REQUEST, SUITES } from './suites.ts'

const IN_PROCESS = '--in-process'

/** A process for each suite, so that none inherits another's heap or compiled code. */
function report(names: readonly string[]): void {
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${type()}`
  console.log(`${machine}, Node ${process.versions.node}\n\n${HEADER}`)
  for (const name of names) {
    const args = ['--expose-gc', fileURLToPath(import.meta.url), IN_PROCESS, name]
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1
  }
}

const given = process.argv.slice(2)
const names = given.filter((name) => name !== IN_PROCESS)
const known = Object.keys(SUITES)
const unknown = names.find((name) => !known.includes(name))

if (unknown !== undefined) {
  console.error(`No benchmark is called "${unknown}". Use any of ${known.join(', ')}.`)
  process.exitCode = 2
} else if (given.includes(IN_PROCESS)) {
  for (const name of names) {
    const suite = await SUITES[name]()
    for (const row of await suite.rows()) console.log(lineOf(row))
  }
} else report(names.length > 0 ? names : known.filter((name) => !ON_REQUEST.includes(name)))
