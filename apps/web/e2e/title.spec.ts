import type { Page } from '@playwright/test'
import { openGame, SIZES } from './gallery/exhibit.ts'
import { classicAfter } from './support/games.ts'
import { alert, button, click, dropFiles, frames } from './support/page.ts'
import { expect, test } from './support/test.ts'

declare global {
  var answerStorage: () => void
}

/** From the next load, the database does not open until `answerStorage` is called. */
function slowStorage(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const answered = new Promise<void>((resolve) => {
      globalThis.answerStorage = resolve
    })
    const listen = EventTarget.prototype.addEventListener
    IDBOpenDBRequest.prototype.addEventListener = function (type: string, hear: unknown) {
      listen.call(this, type, (event) => answered.then(() => (hear as EventListener)(event)))
    }
  })
}

function places(page: Page): Promise<string[]> {
  return page
    .locator('.modes button:not(.resume, .footnote)')
    .evaluateAll((buttons) =>
      buttons.map((it) => `${it.ariaLabel} ${JSON.stringify(it.getBoundingClientRect())}`),
    )
}

test('no button of the title shifts when saves, fonts, pictures or a notice come late', async ({
  page,
}) => {
  await openGame(page, classicAfter(['east']))
  await click(page, 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()

  let sendFiles = (): void => {}
  const sent = new Promise<void>((resolve) => {
    sendFiles = resolve
  })
  await page.route(/\.woff2$|\/sprites\//, (route) => sent.then(() => route.continue()))
  await slowStorage(page)
  await page.reload({ waitUntil: 'commit' })
  await expect(page.locator('.mode').first()).toBeFocused()
  await expect(button(page, 'Continue')).toHaveCount(0)

  async function placesAtEachSize(): Promise<string[][]> {
    const found = []
    for (const { width, height } of [SIZES.phone, SIZES.tiny, SIZES.laptop]) {
      await page.setViewportSize({ width, height })
      await frames(page, 2)
      found.push(await places(page))
    }
    return found
  }
  const early = await placesAtEachSize()
  sendFiles()
  await page.evaluate(() => answerStorage())
  await expect(button(page, 'Continue')).toBeFocused()
  await page.locator('.logo canvas').waitFor()
  await dropFiles(page, { 'good.txt': 's n\nn f\n' })
  await button(page, 'Use the built-in areas').waitFor()
  await dropFiles(page, { 'broken.txt': 's n n\nn ? f\n' })
  await expect(alert(page, 'broken.txt')).toBeVisible()
  expect(await placesAtEachSize()).toEqual(early)
})

test('Continue does not take a cursor that the player has moved', async ({ page }) => {
  await openGame(page, classicAfter(['east']))
  await click(page, 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()
  await slowStorage(page)
  await page.reload()
  await button(page, 'Settings').focus()
  await page.evaluate(() => answerStorage())
  await button(page, 'Continue').waitFor()
  await expect(button(page, 'Settings')).toBeFocused()
})
