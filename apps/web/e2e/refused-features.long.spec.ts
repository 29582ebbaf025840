import type { Page } from '@playwright/test'
import { classicAfter, TO_BATTLE } from './support/games.ts'
import { alert, button, downloadBy } from './support/page.ts'
import { resumeGame, startClassic } from './support/player.ts'
import { colorCount } from './support/probes.ts'
import { expect, test } from './support/test.ts'

const MINIMUM = 'Chrome 111, Edge 111, Firefox 126, Safari 16.4'

async function playIntoBattle(page: Page): Promise<void> {
  const player = await startClassic(page)
  await player.press(...TO_BATTLE, 'run')
  expect(await colorCount(page)).toBeGreaterThan(12)
  await player.saved()
}

const POLICIES = {
  'Permissions-Policy': 'gamepad=(), autoplay=(), fullscreen=(), clipboard-write=()',
  'Content-Security-Policy': "worker-src 'none'; media-src 'none'",
}

for (const [header, policy] of Object.entries(POLICIES)) {
  test(`the game plays under ${header}: ${policy}`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/Permissions policy violation|Content Security Policy/)
    await page.route(/\?seed=1$/, async (route) => {
      const response = await route.fetch()
      await route.fulfill({ response, headers: { ...response.headers(), [header]: policy } })
    })
    await playIntoBattle(page)
  })
}

for (const way of ['missing', 'forbidden']) {
  test(`the game plays with every optional feature ${way}`, async ({ page }) => {
    await page.addInitScript((way) => {
      function refuse(): never {
        throw new DOMException('Access is denied.', 'SecurityError')
      }
      const replace = (owner: object, name: string, refusal: PropertyDescriptor): object =>
        Object.defineProperty(owner, name, way === 'missing' ? { value: undefined } : refusal)
      replace(navigator, 'getGamepads', { value: refuse })
      replace(navigator, 'serviceWorker', { get: refuse })
      replace(navigator, 'storage', { value: { persist: async () => refuse() } })
      for (const name of ['AudioContext', 'Audio', 'Worker']) {
        replace(window, name, { value: refuse })
      }
    }, way)
    await playIntoBattle(page)
    await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toHaveCount(0)
  })
}

test('a browser without Intl.Segmenter is told what is needed, and can export', async ({
  page,
}) => {
  const player = await resumeGame(page, classicAfter(['east']))
  await player.saved()
  await page.addInitScript(() => Reflect.deleteProperty(Intl, 'Segmenter'))
  await page.reload()
  await expect(page.getByRole('main')).toContainText(MINIMUM)
  expect(await downloadBy(button(page, /^Export Ash/))).toBe(player.game.save())
})

test('a browser that cannot even run the scripts is told what is needed', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'))
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }))
  await page.goto('./')
  await expect(alert(page, MINIMUM)).toBeVisible()
  await expect(page.getByText('Loading Tallgrass')).toBeHidden()
})

test('a database that never opens is told of in the middle of play', async ({ page }) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB)
    // A request for a higher version waits for this connection, which is never closed.
    Object.assign(window, { held: open('held', 1) })
    indexedDB.open = () => open('held', 2)
  })
  const player = await startClassic(page)
  await player.press('east')
  await expect(alert(page, 'does not answer')).toBeVisible()
  await expect(button(page, 'Export the game')).toBeVisible()
})
