import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fail, note, run, tool } from './run.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  const ending = process.platform === 'win32' ? '.exe' : ''
  return names.flatMap((name) => folders.map((at) => join(at, name + ending))).find(existsSync)
}

function installFromDebian() {
  note("No Chrome or Chromium was found. Installing Debian's chromium package...")
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const packages = ['--no-install-recommends', 'chromium', 'fonts-dejavu-core']
  run('apt-get update', ['apt-get', 'update', '-qq'], { env })
  run('Installing Chromium', ['apt-get', 'install', '-qq', '-y', ...packages], { env })
  return onPath(NAMES)
}

/** The path of Chrome or Chromium, which is installed if there is none. */
export async function findBrowser() {
  const { CHROME_PATH } = process.env
  if (CHROME_PATH && !existsSync(CHROME_PATH)) fail(`CHROME_PATH is not a file: ${CHROME_PATH}`)
  const found = CHROME_PATH || onPath(NAMES)
  if (found) return found
  const { chromium } = await import('@playwright/test')
  if (existsSync(chromium.executablePath())) return chromium.executablePath()
  if (process.getuid?.() === 0 && onPath(['apt-get'])) return installFromDebian()
  note("No Chrome or Chromium was found. Downloading Playwright's Chromium...")
  run('Downloading Chromium', tool('@playwright/test', 'install', '--no-shell', 'chromium'))
  return chromium.executablePath()
}
