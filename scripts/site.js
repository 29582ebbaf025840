// Writes site/: the game and its sprites, for any static host.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { withLock } from './lock.js'
import { ROOT, run } from './run.js'
import { buildCommand, buildGame, DIST } from './targets.js'

const SITE = join(ROOT, 'site')

buildCommand()
buildGame()
withLock('game', () => {
  rmSync(SITE, { recursive: true, force: true })
  run('Writing the site', [process.execPath, join(DIST, 'cli.js'), 'build', '--out', SITE])
})
