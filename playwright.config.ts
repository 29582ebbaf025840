import { defineConfig } from '@playwright/test'

const UNWANTED_FEATURES = [
  // Even headless, each window would load the address bar's pop-ups: two seconds of a core a test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Our list replaces Playwright's, so what matters of that is repeated.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
]
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
]
const executablePath = process.env.CHROME_PATH

/** `npm test` builds the game and finds a browser, then runs these on the production build. */
export default defineConfig({
  testDir: 'apps/web/e2e',
  testMatch: process.env.CONTACT_SHEET ? '*.sheet.ts' : '*.spec.ts',
  // It points 'tallgrass' at the build, which needs no compiling.
  tsconfig: 'apps/web/e2e/tsconfig.json',
  build: { external: ['**/dist/**'] },
  // Only guards against hangs: no test measures time.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 640, height: 400 },
    serviceWorkers: 'block',
    actionTimeout: 30_000,
  },
  // WebGL in software costs several times as much a frame as Pixi's 2D renderer, which the game
  // falls back to. So only the tests that look at the picture ask for it.
  projects: [
    { name: 'webgl', grep: /@webgl/, use: { launchOptions: { executablePath, args: QUIET } } },
    {
      name: '2d',
      grepInvert: /@webgl/,
      use: {
        launchOptions: { executablePath, args: [...QUIET, '--disable-gpu', '--disable-webgl'] },
      },
    },
  ],
})
