import { fileURLToPath } from 'node:url'
import configs from '../../tsdown.config.js'

// Bundled just as the command is, so that the code measured is the code shipped.
export default {
  ...configs.find(({ name }) => name === 'code'),
  cwd: fileURLToPath(new URL('../..', import.meta.url)),
  entry: { bench: 'apps/bench/src/main.ts' },
  outDir: 'apps/bench/dist',
  deps: {
    onlyBundle: false,
    neverBundle: ['@pkmn/sim', '@pkmn/randoms', '@playwright/test', 'esbuild'],
  },
}
