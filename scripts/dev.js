import { join } from 'node:path'
import { ROOT, run, tool } from './run.js'
import { buildArt, buildCampaigns } from './targets.js'

buildArt()
buildCampaigns()
run('Vite', tool('vite', ...process.argv.slice(2)), {
  cwd: join(ROOT, 'apps/web'),
  stdio: 'inherit',
})
