import { runTogether, tool } from './run.js'
import { buildArt, buildCampaigns } from './targets.js'

// The game's source imports the table of the atlas, and the compiled campaigns.
buildArt()
buildCampaigns()
await runTogether({
  Biome: tool('@biomejs/biome', 'check', '--error-on-warnings'),
  'The check of layers': tool('dependency-cruiser', 'packages', 'apps'),
  'The type check': tool('typescript'),
  'The check of the API': [process.execPath, 'scripts/api.js', '--check'],
})
