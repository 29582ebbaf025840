import { existsSync } from 'node:fs'
import { canInstallFromDebian, findProgram, onPath } from './programs.js'
import { fail, note, run, tool } from './run.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

/** The path of Chrome or Chromium, which is installed if there is none. */
export async function findBrowser() {
  const { CHROME_PATH } = process.env
  if (CHROME_PATH && !existsSync(CHROME_PATH)) fail(`CHROME_PATH is not a file: ${CHROME_PATH}`)
  const found = CHROME_PATH || onPath(...NAMES)
  if (found) return found
  const { chromium } = await import('@playwright/test')
  if (existsSync(chromium.executablePath())) return chromium.executablePath()
  if (canInstallFromDebian()) return findProgram('chromium', ['chromium', 'fonts-dejavu-core'])
  note("No Chrome or Chromium was found. Downloading Playwright's Chromium...")
  run('Downloading Chromium', tool('@playwright/test', 'install', '--no-shell', 'chromium'))
  return chromium.executablePath()
}
