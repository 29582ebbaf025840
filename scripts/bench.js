// Bundles the benchmarks and runs them. Arguments pick suites by name.
import { findBrowser } from './browser.js'
import { run, tool } from './run.js'
import { buildCommand, buildGame } from './targets.js'

buildCommand()
buildGame()
process.env.CHROME_PATH = await findBrowser()
run('Bundling', tool('tsdown', '--config', 'apps/bench/tsdown.config.js'), { stdio: 'pipe' })
await import('../apps/bench/dist/bench.js')
