import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src,packages,apps}/**/*.test.ts'],
    testTimeout: 120_000,
  },
})
