import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { TO_BATTLE } from './support/games.ts'
import { alert, button, click, surroundings } from './support/page.ts'
import { startClassic } from './support/player.ts'
import { colorCount, hearSound } from './support/probes.ts'
import { serve } from './support/server.ts'
import { hostUnderSubPath, type StaticHost } from './support/static-host.ts'
import { test as base, expect } from './support/test.ts'

/** A guard against hangs, for the steps that store the whole game. */
const STORING = { timeout: 120_000 }

const test = base.extend<{ host: StaticHost }>({
  async host({ server }, use) {
    const host = await hostUnderSubPath(server.url)
    await use(host)
    host.stop()
  },
})

test.use({ serviceWorkers: 'allow' })

async function installed(page: Page): Promise<void> {
  const isActive = (): boolean => navigator.serviceWorker.controller?.state === 'activated'
  await page.waitForFunction(isActive, undefined, STORING)
}

test('after one visit under a sub-path, every mode plays offline', async ({
  page,
  host,
  expectedErrors,
}) => {
  await page.addInitScript(() => {
    const { register } = navigator.serviceWorker
    navigator.serviceWorker.register = (url, options) => {
      const isEarly = document.querySelector('#loading, .in-opening')
      if (isEarly && !navigator.serviceWorker.controller)
        console.error('The game is being stored before it is under way.')
      return register.call(navigator.serviceWorker, url, options)
    }
  })
  await (await startClassic(page, host.url)).press('east')
  await installed(page)
  const browser = await page.context().newCDPSession(page)
  const { errors, data = '' } = await browser.send('Page.getAppManifest')
  expect(errors).toEqual([])
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './', scope: './' })
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
  const isKept = (): Promise<boolean> =>
    page.evaluate(async () => Boolean(await caches.match('sprites/front/4.gif')))
  await expect.poll(isKept).toBe(true)

  host.stop()
  expectedErrors.push(/Failed to load resource.*\/sprites\//, /no-response/, /fetching the script/)
  await page.reload()
  await click(page, 'Continue')
  await expect(surroundings(page)).toContainText('row 3, column 2.')
  expect(await colorCount(page)).toBeGreaterThan(12)
  await hearSound(page)
  await click(page, 'Menu', 'Save and go to title', 'Adventure', 'Call me Robin', 'Generation 1')
  const picture = (name: string) => button(page, name).locator('img')
  await expect(picture('Charmander')).not.toHaveJSProperty('naturalWidth', 0)
  await expect(picture('Charmander')).toHaveAttribute('src', /^sprites/)
  await click(page, 'Back', 'Generation 2')
  await expect(picture('Totodile')).toHaveAttribute('src', /^data:/)
  await click(page, 'Totodile', 'East', 'Menu', 'Save and go to title', 'Battle', 'Start battle')
  await expect(button(page, 'Forfeit')).toBeVisible()
})

for (const failure of ['hang', 503] as const) {
  test(`a visit without a step is enough to play when the host fails: ${failure}`, async ({
    page,
    host,
    expectedErrors,
  }) => {
    await page.goto(host.url)
    await click(page, 'Classic')
    await expect(page.getByText('Ready to play offline')).toBeVisible(STORING)

    host.fail(failure)
    expectedErrors.push(/Failed to load resource.*\/sprites\/(?!items)/, /fetching the script/)
    const player = await startClassic(page, host.url)
    const icons = page.getByRole('region', { name: 'Trainer' }).locator('.item-icon')
    await expect(icons).toHaveCount(2)
    for (const icon of await icons.all()) await expect(icon).not.toHaveJSProperty('naturalWidth', 0)
    await player.press(...TO_BATTLE)
    await expect(button(page, 'Fight')).toBeVisible()
  })
}

test('a page that is already the new version takes its worker, and offers no update', async ({
  page,
  host,
}) => {
  await (await startClassic(page, host.url)).press('east')
  await installed(page)
  host.release()
  await page.addInitScript(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => console.log('Replaced')),
  )
  const replaced = page.waitForEvent('console', {
    predicate: (message) => message.text() === 'Replaced',
    ...STORING,
  })
  await page.reload()
  await replaced
  await expect(button(page, 'Continue')).toBeVisible()
  await expect(alert(page, 'new version')).toHaveCount(0)
})

test('an update waits for the title screen', async ({ page, host }) => {
  const player = await startClassic(page, host.url)
  await player.press('east')
  await installed(page)
  host.release()
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready)
  await registration.evaluate(async (it) => void (await it.update()))
  await page.waitForFunction((it) => it.waiting, registration, STORING)
  await player.press('west', 'east')
  await expect(alert(page, 'new version')).toHaveCount(0)

  await click(page, 'Menu', 'Save and go to title')
  await expect(alert(page, 'new version')).toBeVisible()
  await Promise.all([page.waitForEvent('load'), click(page, 'Update')])
  await expect(page.locator('script[type=module]')).toHaveAttribute('src', /page-next-/)
  await click(page, 'Continue')
  await player.expectSameGame()
})

test('the worker never hides what a new `serve` was started with', async ({ page }, info) => {
  const first = await serve()
  try {
    await (await startClassic(page, first.url)).press('east')
    await installed(page)
  } finally {
    await first.stop()
  }
  writeFileSync(info.outputPath('cave.txt'), 's n f\n')
  const { port } = new URL(first.url)
  const second = await serve('--port', port, '--area', info.outputPath('cave.txt'))
  try {
    for (const path of ['', 'index.html']) {
      await page.goto(second.url + path)
      await expect(button(page, 'Classic')).toHaveAccessibleDescription(/cave/i)
    }
    await page.close()
  } finally {
    await second.stop()
  }
})
