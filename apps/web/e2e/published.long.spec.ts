import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { hostFiles } from './support/file-host.ts'
import {
  type Files,
  manifest,
  plainPicture,
  SALTWICK,
  story,
  writeFolder,
} from './support/folder.ts'
import { alert, button, click, dialogue, surroundings } from './support/page.ts'
import { DIST, serve } from './support/server.ts'
import { test as base, expect } from './support/test.ts'

/** A guard against hangs, for the steps that store the whole game. */
const STORING = { timeout: 120_000 }
const TITLE = '<b>Salt</b> & "wick"'
const OPENING = ['Call me Robin', 'Eevee']

interface Host {
  /** Builds into a sub-path, and returns the site's URL. */
  publish(name: string, campaign: Files | string, ...flags: string[]): string
  stop(): void
}

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here
  async host({}, use, info) {
    const { url, stop } = await hostFiles(info.outputPath('host'))
    function publish(name: string, given: Files | string, ...flags: string[]): string {
      const campaign = typeof given === 'string' ? given : writeFolder(info.outputPath(name), given)
      const out = info.outputPath('host/games', name)
      const args = ['build', '--campaign', campaign, '--out', out, '--json', ...flags]
      const result = execFileSync(process.execPath, [`${DIST}cli.js`, ...args], {
        encoding: 'utf8',
      })
      expect(JSON.parse(result)).toMatchObject({ out, notices: [] })
      return `${url}games/${name}/`
    }
    await use({ publish, stop })
    stop()
    rmSync(info.outputPath('host'), { recursive: true, force: true })
  },
})

async function untilStored(page: Page): Promise<void> {
  await expect(page.getByText('Ready to play offline')).toBeVisible(STORING)
}

async function expectOnlySave(page: Page, text: string): Promise<void> {
  await click(page, 'Menu', 'Save and go to title', 'Saves')
  await expect(page.locator('.slot')).toHaveText([new RegExp(text)])
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('two games on one host play offline, each with its own face and saves', async ({
    page,
    host,
    expectedErrors,
  }) => {
    const first = host.publish('first', {
      ...SALTWICK,
      'game.ts': manifest('saltwick', TITLE),
      'art/icon.png': plainPicture(192, [200, 0, 0]),
      'art/title.png': plainPicture(64, [0, 0, 200]),
    })
    const second = host.publish('second', { ...SALTWICK, 'game.ts': manifest('other', 'Other') })
    const asked: string[] = []
    page.on('request', (request) => asked.push(request.url()))
    await page.goto(first)
    await untilStored(page)
    const browser = await page.context().newCDPSession(page)
    const { data = '' } = await browser.send('Page.getAppManifest')
    expect(JSON.parse(data)).toMatchObject({ name: TITLE, icons: [{ sizes: '192x192' }] })
    await page.goto(second)
    await untilStored(page)
    await click(page, 'Other', ...OPENING, 'East', 'Menu', 'Save and go to title')
    await expect(button(page, 'Continue')).toBeVisible()

    host.stop()
    expectedErrors.push(/no-response/, /fetching the script/)
    await page.goto(first)
    await expect(page).toHaveTitle(TITLE)
    await expect(page.getByRole('heading')).toHaveText(TITLE)
    await expect(page.locator('.title-picture')).toHaveJSProperty('naturalWidth', 64)
    await click(page, TITLE, 'Call me Robin')
    await expect(button(page, 'Pikachu').locator('img')).toHaveAttribute('src', /^sprites/)
    await click(page, 'Eevee', 'East', 'East', 'A friend', 'East', 'East')
    await expect(surroundings(page)).toContainText('Attic')
    await expectOnlySave(page, 'Attic')
    await page.goto(second)
    await click(page, 'Continue')
    await expect(surroundings(page)).toContainText('Town')
    expect(asked.filter((url) => /live-reload|inspector|edits/.test(url))).toEqual([])
  })

  test('an update is offered on the title screen, and keeps a save in the middle of a scene', async ({
    page,
    host,
  }) => {
    await page.goto(host.publish('game', SALTWICK))
    await untilStored(page)
    await click(page, 'Saltwick', ...OPENING, 'East', 'East')
    await expect(dialogue(page)).toContainText('Who goes there?')
    host.publish('game', { 'story/main.ink': story('Friend or foe?') })
    await click(page, 'Menu', 'Save and go to title')
    await expect(alert(page, 'A new version of Saltwick')).toBeVisible(STORING)
    await Promise.all([page.waitForEvent('load'), click(page, 'Update')])
    await click(page, 'Continue')
    await expect(dialogue(page)).toContainText('Friend or foe?')
  })
})

test('a site of one built-in campaign lists only its saves', async ({ page, host }) => {
  await page.goto(host.publish('classic', 'classic'))
  await expect(button(page, 'Classic')).toBeVisible()
  await expect(button(page, 'Adventure')).toHaveCount(0)
  await click(page, 'Classic', 'Call me Robin', 'Squirtle', 'Menu', 'Save and go to title')
  await expect(button(page, 'Continue')).toBeVisible()
  await page.goto(host.publish('adventure', 'adventure'))
  await click(page, 'Adventure', 'Call me Robin', 'Generation 1', 'Squirtle')
  await expectOnlySave(page, 'Adventure')
})

test('a step waits for a map that will not download, and is then taken', async ({
  page,
  host,
  expectedErrors,
}) => {
  await page.goto(host.publish('game', SALTWICK))
  await click(page, 'Saltwick', ...OPENING, 'East')
  expectedErrors.push(/Failed to load resource/)
  await page.route('**/campaign/files/*.json', (route) => route.abort())
  await click(page, 'East', 'A friend', 'East', 'East')
  await expect(alert(page, 'Trying again')).toBeVisible()
  await page.unrouteAll()
  await expect(surroundings(page)).toContainText('Attic')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('the worker gives a hint in a folder, away from its first map', async ({ page, host }) => {
  const warnings: string[] = []
  page.on('console', (line) => /error/i.test(line.text()) && warnings.push(line.text()))
  const ada = "trainers: { ada: { name: 'Ada', team: 'Magikarp 30', strategy: 'expert' } }"
  const files = {
    'game.ts': manifest('saltwick', 'Saltwick', ada),
    'story/main.ink': '=== hall\n~ battle("ada")\n-> END',
  }
  await page.goto(host.publish('game', { ...SALTWICK, ...files }))
  await click(page, 'Saltwick', ...OPENING, 'East', 'East', 'Hint')
  await expect(dialogue(page)).toContainText(/About \d+% to win/)
  await click(page, 'Tackle')
  await expect(dialogue(page)).toContainText("Ada's Magikarp uses")
  expect(page.workers().map((worker) => worker.url())).toContainEqual(
    expect.stringContaining('assets/worker-'),
  )
  expect(warnings).toEqual([])
})

test('serve starts on errors, and names the line of a type that throws in play', async ({
  page,
  expectedErrors,
}, info) => {
  const trap = (body: string): Files => ({
    'encounters/trap.ts': `import { defineEncounter } from 'tallgrass'
export default defineEncounter({ id: 'trap', sprite: 'spring', system({ say, finish }) {
  ${body}
} })`,
  })
  const town = 'name: Town\n@ba\n[a] door\nto: hall\n[b] trap\n'
  const files = { ...SALTWICK, 'maps/town.map': town, ...trap('say(') }
  const folder = writeFolder(info.outputPath('game'), files)
  const server = await serve('--campaign', folder)
  try {
    await page.goto(server.url)
    await expect(alert(page, /trap\.ts:4:/)).toBeVisible()
    writeFolder(folder, trap('throw new Error("Snap")'))
    expectedErrors.push(/Snap/)
    await click(page, 'Saltwick', ...OPENING, 'East')
    await expect(alert(page, /trap\.ts:3:\d+: .*Snap/)).toBeVisible()
    writeFolder(folder, { ...trap('say("Mended"); finish()'), 'maps/island.map': '@' })
    await expect(alert(page, /island\.map/)).toBeVisible()
    await expect(async () => {
      await click(page, 'East')
      await expect(dialogue(page)).toContainText('Mended', { timeout: 2000 })
    }).toPass()
    await page.close()
  } finally {
    await server.stop()
  }
})

test('a site holds the plug-in that it was built with, and replays a game across its maps', async ({
  page,
  host,
}, info) => {
  const source = `import { defineEncounter } from 'tallgrass'
export default defineEncounter({ id: 'gong', sprite: 'spring', system({ say, finish }) { say('Bong!'); finish() } })`
  const plugin = `${writeFolder(info.outputPath('plugin'), { 'gong.ts': source })}/gong.ts`
  const files = {
    'game.ts': manifest('saltwick', 'Saltwick', "replays: 'game'"),
    'maps/attic.map': 'name: Attic\n@ba\n[a] door\nto: town\n[b] gong\n',
  }
  await page.goto(host.publish('game', { ...SALTWICK, ...files }, '--plugin', plugin))
  await click(page, 'Saltwick', ...OPENING, 'East', 'East', 'A friend', 'East', 'East', 'East')
  await expect(dialogue(page)).toContainText('Bong!')
  await click(page, 'Menu', 'Save and go to title')
  await page.reload()
  await click(page, 'Saves', 'Watch')
  await expect(dialogue(page)).toContainText('Bong!', STORING)
  await expect(page.getByRole('alert')).toHaveCount(0)
})
