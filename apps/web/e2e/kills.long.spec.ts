import { setTimeout } from 'node:timers/promises'
import type { BrowserContext, Page } from '@playwright/test'
import { loadGame } from 'tallgrass'
import { readFrozen } from '../../../packages/tallgrass/src/releases/frozen.ts'
import { type Frozen, openWith } from './support/frozen-storage.ts'
import { button, click, downloadBy, surroundings } from './support/page.ts'
import { storedSlots } from './support/store.ts'
import { expect, test } from './support/test.ts'

/** How long the player walks before each kill. The first few fall around the migration. */
const WALKS_MS = [0, 15, 40, 120, 450, 900]

/** Ends the browser and the process of its page with no chance to tidy up, as a crash would. */
async function kill(context: BrowserContext, after: () => Promise<void>): Promise<void> {
  const session = await context.browser()?.newBrowserCDPSession()
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {}
  const closed = context.waitForEvent('close')
  await after()
  for (const { id } of processInfo) {
    try {
      process.kill(id, 'SIGKILL')
    } catch {
      // It has gone with its parent.
    }
  }
  await closed
}

/** Steps back and forth, and has each step saved at once. */
function pace(page: Page): Promise<void> {
  return page.evaluate(() => {
    let steps = 0
    setInterval(() => {
      document
        .querySelector<HTMLElement>(`[aria-label="${steps++ % 2 ? 'East' : 'West'}"]`)
        ?.click()
      dispatchEvent(new Event('pagehide'))
    }, 10)
  })
}

test('a game of format 1 opens, and never goes back, after each kill of the browser', async ({
  playwright,
  launchOptions,
  baseURL,
}, info) => {
  const options = { ...launchOptions, baseURL, serviceWorkers: 'block' } as const
  let history = ''
  for (const [round, walk] of [...WALKS_MS, undefined].entries()) {
    const profile = info.outputPath('profile')
    const context = await playwright.chromium.launchPersistentContext(profile, options)
    const [page] = context.pages()
    if (round > 0) await page.goto('./')
    else await openWith(page, readFrozen<Frozen>('6f1eee3', 'browser.json.br').storage)
    await click(page, 'Saves')
    const row = page.getByRole('group', { name: 'Gardener' })
    const text = await downloadBy(button(row, 'Export'))
    const now = loadGame(text).saveData().history
    expect(now.startsWith(history)).toBe(true)
    history = now
    if (walk === undefined) {
      expect(JSON.parse(text).version).toBe(2)
      return context.close()
    }

    await button(row, 'Play').click()
    await expect(surroundings(page)).toContainText('Walled Garden')
    const writes = async (): Promise<number> =>
      (await storedSlots(page)).reduce((sum, { revision }) => sum + revision, 0)
    const before = await writes()
    await kill(context, async () => {
      await pace(page)
      // However slow the machine, the last walk has saved something.
      if (walk === WALKS_MS.at(-1)) await expect.poll(writes).toBeGreaterThan(before)
      await setTimeout(walk)
    })
  }
})
