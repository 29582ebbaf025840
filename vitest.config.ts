import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { tallgrass: fileURLToPath(new URL('src/index.ts', import.meta.url)) } },
  test: {
    include: ['{src,packages,apps}/**/*.test.ts'],
    // Vitest leaves one core idle unless told, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
  },
})
