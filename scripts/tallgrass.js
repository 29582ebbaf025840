// The `tallgrass` command in a checkout: builds what is stale, then runs it in this process.
import { buildCommand, buildGame } from './targets.js'

const args = process.argv.slice(2)
const [first = 'serve'] = args
const onlyAsks = args.some((arg) => /^(-h|--help|-V|--version)$/.test(arg))

buildCommand()
if (!onlyAsks && (['serve', 'build'].includes(first) || first.startsWith('-'))) buildGame()

// npm runs scripts in the checkout's root, and paths are meant from where it was called.
const { INIT_CWD, npm_lifecycle_script: script = '' } = process.env
if (INIT_CWD && script.includes('scripts/tallgrass.js')) process.chdir(INIT_CWD)

await import('../dist/cli.js')
