// Every test but the long ones. With arguments, only the Vitest files that they name.
import { findBrowser } from './browser.js'
import { install } from './install.js'
import { run, tool } from './run.js'
import { buildCommand, buildGame } from './targets.js'

const args = process.argv.slice(2)

install()
const options = { stdio: 'inherit', env: { ...process.env, CHROME_PATH: await findBrowser() } }
buildCommand()
buildGame()
run('Vitest', tool('vitest', 'run', '--project=quick', ...args), options)
if (args.length === 0) {
  run('Playwright', tool('@playwright/test', 'test', '--grep-invert=\\.long\\.spec\\.ts'), options)
}
