import type { BrowserContext, Locator, Page } from '@playwright/test'
import { classicAfter } from './support/games.ts'
import { alert, button, click, downloadBy } from './support/page.ts'
import { Player, resumeGame } from './support/player.ts'
import { storedChecksums } from './support/store.ts'
import { expect, test } from './support/test.ts'

function question(page: Page): Locator {
  return page.getByRole('dialog', { name: 'Not saved' })
}

async function savedGame(page: Page): Promise<Player> {
  const player = await resumeGame(page, classicAfter([]))
  await player.saved()
  return player
}

async function otherTab(context: BrowserContext): Promise<Page> {
  const page = await context.newPage()
  await page.goto('./')
  return page
}

/** Whether the page would have the browser ask before the tab closes. */
function objectsToClosing(page: Page): Promise<boolean> {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))
}

test('with storage full, every way out of a game asks first', async ({ page }) => {
  const player = await savedGame(page)
  expect(await objectsToClosing(page)).toBe(false)
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError')
    }
  })
  await player.press('east')
  await click(page, 'Dismiss')
  expect(await objectsToClosing(page)).toBe(true)
  expect(await downloadBy(button(page, 'Export the game'))).toBe(player.game.save())
  await click(page, 'Dismiss', 'Menu', 'Save and go to title')
  await expect(question(page)).toContainText('full or forbidden')
  expect(await downloadBy(button(page, 'Export save'))).toBe(player.game.save())
  await page.keyboard.press('Escape')
  await player.press('west')

  await click(page, 'Quit')
  await button(page.getByRole('dialog'), 'Quit').press('Enter')
  for (const way of ['Play again', 'Title screen']) {
    await click(page, way)
    await expect(button(question(page), 'Stay in the game')).toBeFocused()
    await page.keyboard.press('Enter')
  }
  await click(page, 'Play again', 'Leave without saving')
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeVisible()
})

test('storage that never answers does not hold the player, or pass for saved', async ({ page }) => {
  const player = await savedGame(page)
  await page.evaluate(async () => {
    const request = indexedDB.open('tallgrass')
    await new Promise((resolve) => request.addEventListener('success', resolve))
    const slots = request.result.transaction('slots', 'readwrite').objectStore('slots')
    const keepBusy = (): void => slots.count().addEventListener('success', keepBusy)
    keepBusy()
  })
  await player.press('east')
  await click(page, 'Menu', 'Save and go to title')
  await expect(question(page)).toContainText('does not answer')
  await click(page, 'Leave without saving')
  await button(page, 'Classic').waitFor()
})

test('a game that another tab deletes says so, and can be saved again', async ({
  page,
  context,
}) => {
  const player = await savedGame(page)
  const other = await otherTab(context)
  await click(other, 'Saves', 'Delete', 'Delete for good')
  await expect(alert(page, 'deleted in another tab')).toBeVisible()
  await other.close()
  await click(page, 'Dismiss')
  expect(await objectsToClosing(page)).toBe(true)
  await click(page, 'Dismiss', 'Menu', 'Save and go to title', 'Save in a new slot and leave')
  await button(page, 'Continue').waitFor()
  expect(await storedChecksums(page)).toEqual([player.game.saveData().checksum])
})

test("loading another tab's newer game asks about this one", async ({ page, context }) => {
  const older = await savedGame(page)
  const newer = new Player(await otherTab(context), classicAfter([]))
  await click(newer.page, 'Continue')
  await newer.press('east')
  await newer.saved()
  await newer.page.close()
  await older.press('north')
  await click(page, 'Load the newer game', 'Save in a new slot and leave')
  await new Player(page, newer.game).expectSameGame()
  await older.saved()
})

test('settings and the line-up keep the changes of two tabs', async ({ page, context }) => {
  await page.goto('./')
  const other = await otherTab(context)
  for (const tab of [page, other]) await click(tab, 'Settings')
  await click(other, 'Right, key 2: D')
  await button(other, 'Right, key 2: Press a key').press('KeyL')
  await click(page, 'Fast')
  for (const tab of [page, other]) await click(tab, 'Close', 'Battle')
  await click(other, 'Mainline')
  await other.getByRole('textbox', { name: 'Level' }).fill('7')
  await click(page, 'Two players')
  await expect(page.getByRole('textbox', { name: 'Level' })).toHaveValue('7')

  await other.reload()
  await click(other, 'Settings')
  await button(other, 'Right, key 2: L').waitFor()
  await expect(button(other, 'Fast')).toHaveAttribute('aria-pressed', 'true')
  await click(other, 'Close', 'Battle')
  await expect(other.getByRole('textbox', { name: 'Level' })).toHaveValue('7')
  await expect(button(other, 'Two players')).toHaveAttribute('aria-pressed', 'true')
})
