// Installs the last commit from its git URL in an empty folder, and tries it as the tarball is tried.
import { pathToFileURL } from 'node:url'
import { findBrowser } from './browser.js'
import { install } from './install.js'
import { ROOT, run, tool } from './run.js'

install()
const url = `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`
const env = { ...process.env, CHROME_PATH: await findBrowser(), TALLGRASS_GIT_URL: url }
run('Vitest', tool('vitest', 'run', 'apps/cli/src/package.test.ts'), { stdio: 'inherit', env })
