// Builds what the package ships, for `npm pack` and for an install from git.
import { withLock } from './lock.js'
import { buildCommand, buildGame, buildTypes, removeOldChunks } from './targets.js'

const { npm_config_user_agent: agent = '', npm_lifecycle_event: event } = process.env

// pnpm runs `prepare` after every install in the workspace, which needs no build.
if (!(agent.startsWith('pnpm') && event === 'prepare')) {
  buildCommand()
  buildTypes()
  buildGame()
  withLock('command', () => removeOldChunks(0))
}
