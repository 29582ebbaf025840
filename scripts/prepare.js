// Builds what the package ships, for `npm pack` and for an install from git.
import { existsSync } from 'node:fs'
import { withLock } from './lock.js'
import { buildCommand, buildGame, buildTypes, removeOldChunks } from './targets.js'

const { npm_config_user_agent: agent = '', npm_lifecycle_event: event } = process.env

// npm also runs `prepare` in an installed copy that a game links to, which is built already.
const isCheckout = existsSync(new URL('../pnpm-workspace.yaml', import.meta.url))

// pnpm runs `prepare` after every install in the workspace, which needs no build.
if (isCheckout && !(agent.startsWith('pnpm') && event === 'prepare')) {
  buildCommand()
  buildTypes()
  buildGame()
  withLock('command', () => removeOldChunks(0))
}
