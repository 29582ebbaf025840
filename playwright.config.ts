import { defineConfig } from '@playwright/test'

/** `npm test` builds the game and finds a browser, then runs these on the production build. */
export default defineConfig({
  testDir: 'apps/web/e2e',
  // Only guards against hangs: no test measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
    },
  },
})
