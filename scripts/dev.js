import { join } from 'node:path'
import { ROOT, run, tool } from './run.js'
import { buildArt } from './targets.js'

buildArt()
run('Vite', tool('vite', ...process.argv.slice(2)), {
  cwd: join(ROOT, 'apps/web'),
  stdio: 'inherit',
})
