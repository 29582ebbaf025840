// Runs one of the workspace's TypeScript scripts, after installing if need be.
import { install } from './install.js'
import { run, tool } from './run.js'

const [script, ...args] = process.argv.slice(2)

install()
run(script, tool('tsx', script, ...args), { stdio: 'inherit' })
