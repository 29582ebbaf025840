// The sweeps that are too slow for `npm test`. With arguments, only the files whose paths hold one.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { findBrowser } from './browser.js'
import { install } from './install.js'
import { fail, ROOT, run, tool } from './run.js'
import { buildCommand, buildGame } from './targets.js'

function longTestsIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : longTestsIn(path)
    return /\.long\.(test|spec)\.ts$/.test(path) ? [path] : []
  })
}

const all = ['packages', 'apps'].flatMap(longTestsIn)

function named(name) {
  const part = name.replaceAll('\\', '/').replace(/^\.\//, '')
  const found = all.filter((file) => join(ROOT, file).endsWith(name) || file.includes(part))
  if (found.length === 0) fail([`No long test matches ${name}. There are:`, ...all].join('\n  '), 2)
  return found
}

const args = process.argv.slice(2)
/** Has Vitest write generated pages afresh. */
const update = args.filter((arg) => arg === '-u')
const names = args.filter((arg) => arg !== '-u')
const files = names.length > 0 ? names.flatMap(named) : all
const tests = files.filter((file) => file.endsWith('.test.ts'))
const specs = files.filter((file) => file.endsWith('.spec.ts'))

install()
const options = { stdio: 'inherit', env: { ...process.env, CHROME_PATH: await findBrowser() } }
buildCommand()
buildGame()
if (tests.length > 0)
  run('Vitest', tool('vitest', 'run', '--project=long', ...tests, ...update), options)
if (specs.length > 0) run('Playwright', tool('@playwright/test', 'test', ...specs), options)
