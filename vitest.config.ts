import { defaultExclude, defineConfig } from 'vitest/config'

import { ALIASES } from './scripts/entries.js'

const LONG = '{packages,apps}/**/*.long.test.ts'
/** `chapters.test.ts`, beside them, runs these. */
const GATHERED = 'packages/campaigns/story/chapters/*.test.ts'

export default defineConfig({
  resolve: { alias: ALIASES },
  test: {
    globalSetup: './scripts/vitest-setup.js',
    // Vitest leaves one core idle unless told, which on two cores doubles the time.
    maxWorkers: '100%',
    // The timeouts only guard against hangs: no test measures time.
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['{packages,apps}/**/*.test.ts'],
          exclude: [...defaultExclude, LONG, GATHERED],
          testTimeout: 120_000,
        },
      },
      { extends: true, test: { name: 'long', include: [LONG], testTimeout: 3_600_000 } },
    ],
  },
})
