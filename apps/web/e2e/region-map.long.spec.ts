import { openGame } from './gallery/exhibit.ts'
import { openErrands } from './gallery/map-and-journal.ts'
import { PAD, plugInPad } from './support/gamepad.ts'
import { classicAfter } from './support/games.ts'
import { button, click, surroundings, tapKey } from './support/page.ts'
import { ADVENTURE_ROUTE, adventureThrough } from './support/region.ts'
import { expect, test } from './support/test.ts'

test('a map of 124 places pans and zooms by every device, and its names stay apart', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 })
  const frontier = Array.from({ length: 111 }, (_, at) => `frontier-${at + 1}`)
  await openGame(page, adventureThrough([...ADVENTURE_ROUTE, ...frontier, 'millbrook'], 1))
  await tapKey(page, 'KeyM')
  await expect(button(page, 'Millbrook')).toBeFocused()
  await expect(page.locator('.flag')).toBeInViewport()
  await tapKey(page, 'ArrowRight')
  await expect(page.locator('.place-card')).toContainText('Murmur Wood')

  const view = page.locator('.region-view')
  const top = (): Promise<number> => view.evaluate(({ scrollTop }) => scrollTop)
  const expectZoom = (zoom: number): Promise<void> =>
    expect(page.locator('.region-sheet')).toHaveCSS('--map-pixel', `${zoom}px`)
  const push = await plugInPad(page)
  async function drag(): Promise<void> {
    await page.mouse.move(200, 120)
    await page.mouse.down()
    await page.mouse.move(200, 220)
    await page.mouse.up()
  }
  for (const pan of [drag, () => page.keyboard.press('Shift+ArrowUp'), () => push([0, 0, 0, -1])]) {
    const before = await top()
    await pan()
    await expect.poll(top).toBeLessThan(before)
  }

  await expectZoom(2)
  await push(PAD.R)
  await expectZoom(3)
  await page.mouse.wheel(0, 100)
  await expectZoom(2)
  const devtools = await page.context().newCDPSession(page)
  const fingers = (gap: number) => [-gap, gap].map((x, id) => ({ id, x: 250 + x, y: 200 }))
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) })
  for (const gap of [31, 50])
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: fingers(gap),
    })
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expectZoom(3)
  await page.keyboard.press('-')
  await click(page, 'Zoom out')
  await expectZoom(1)

  const names = await page
    .locator('.place-name')
    .evaluateAll((all) => all.map((name) => name.getBoundingClientRect().toJSON() as DOMRect))
  const touch = (a: DOMRect, b: DOMRect): boolean =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
  expect(names.length).toBeGreaterThan(40)
  expect(names.filter((a) => a.height < 14 || names.some((b) => touch(a, b)))).toEqual([])
})

test('a prompt of kind travel flies to the place under the cursor', async ({ page }) => {
  await openErrands(page)
  await click(page, 'Fly')
  await expect(button(page, 'Woodhampstead Fen')).toBeFocused()
  await tapKey(page, 'ArrowDown')
  await expect(button(page, 'Whispering Sand Dunes')).toBeFocused()
  // The first click only shows the card.
  await click(page, 'Saltwick')
  await expect(page.locator('.place-card')).toContainText('Saltwick')
  await click(page, 'Saltwick')
  await expect(surroundings(page)).toContainText('Saltwick, row')
})

test('a gamepad reaches Quit, and the cursor keeps its place in Saves', async ({ page }) => {
  await openGame(page, classicAfter([]))
  await click(page, 'Menu', 'Save and go to title', 'Classic', 'Call me Robin', 'Squirtle')
  await button(page, 'Map').waitFor()
  const push = await plugInPad(page)
  await push(PAD.B)
  for (const step of [PAD.down, PAD.down, PAD.down, PAD.right]) await push(step)
  await expect(button(page.getByRole('dialog'), 'Quit')).toBeFocused()
  for (const step of [PAD.A, PAD.down, PAD.A]) await push(step)
  await click(page, 'Title screen', 'Saves')

  const [first, second] = [0, 1].map((at) => button(page.locator('.slot').nth(at), 'Delete'))
  await second.click()
  await click(page, 'Keep it')
  await expect(second).toBeFocused()
  await second.click()
  await click(page, 'Delete for good')
  await expect(page.locator('.slot')).toHaveCount(1)
  await expect(first).toBeFocused()
})
