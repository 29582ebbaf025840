// Writes site/: the game and its sprites, for any static host.
import { copyFileSync, cpSync, mkdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { withLock } from './lock.js'
import { note, ROOT } from './run.js'
import { buildGame, DIST } from './targets.js'

const SITE = join(ROOT, 'site')

buildGame()
const { tsImport } = await import('tsx/esm/api')
const { spriteFiles } = await tsImport('../packages/art/src/sprite-files.ts', import.meta.url)

withLock('game', () => {
  rmSync(SITE, { recursive: true, force: true })
  cpSync(join(DIST, 'web'), SITE, { recursive: true })
  for (const [path, file] of spriteFiles(import.meta.url)) {
    mkdirSync(dirname(join(SITE, path)), { recursive: true })
    copyFileSync(file, join(SITE, path))
  }
})
note('The site is in site/.')
