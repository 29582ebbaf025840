import { run, tool } from './run.js'
import { buildArt } from './targets.js'

// The game's source imports the table of the atlas.
buildArt()
run('Biome', tool('@biomejs/biome', 'check', '--error-on-warnings'), { stdio: 'inherit' })
run('The check of layers', tool('dependency-cruiser', 'packages', 'apps'), { stdio: 'inherit' })
run('The type check', tool('typescript'), { stdio: 'inherit' })
run('The check of the API', [process.execPath, 'scripts/api.js', '--check'], { stdio: 'inherit' })
