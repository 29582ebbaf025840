import type { Page } from '@playwright/test'
import { openGame } from './gallery/exhibit.ts'
import { withBox } from './support/collection.ts'
import { button, click, tapKey } from './support/page.ts'
import { after } from './support/scenes.ts'
import { expect, test } from './support/test.ts'

async function keys(page: Page, ...names: readonly string[]): Promise<void> {
  for (const name of names) await tapKey(page, name)
}

test('the box finds, swaps and releases, and the Pokédex keeps its place', async ({ page }) => {
  await openGame(page, after(withBox(100, 'Pip'), 'east', 'box'))
  const cells = page.locator('.tray .cell')
  const preview = page.locator('.specimen')
  await expect(cells).toHaveCount(30)
  await expect(cells.first()).toBeFocused()
  await expect(preview).toContainText('Pip')
  await keys(page, 'ArrowRight')
  await expect(preview).not.toContainText('Pip')

  await click(page, 'Go to a page', 'Page 4')
  await expect(cells).toHaveCount(10)
  await page.getByRole('textbox', { name: 'Search' }).pressSequentially('pip')
  await expect(page.locator('.screen-foot')).toContainText('fit')
  await keys(page, 'Enter')
  await expect(cells.first()).toBeFocused()
  await expect(preview).toContainText('Pip')
  await keys(page, 'Enter')
  await expect(button(page, 'Swap')).toBeFocused()
  await keys(page, 'Enter')
  await page.locator('.swapping .partner').nth(2).click()
  await expect(page.locator('.box-party .cell').nth(2)).toHaveAccessibleName(/^Pip/)

  await page.getByRole('textbox', { name: 'Search' }).fill('')
  await expect(cells).toHaveCount(30)
  await cells.first().click()
  await click(page, 'Release')
  await expect(button(page, 'Keep it')).toBeFocused()
  await click(page, /^Release \w/)
  await expect(page.getByRole('group', { name: 'The box holds 99.' })).toBeVisible()

  await click(page, 'Back', 'Pokédex', 'Go to a page', 'Page 5', '#133 Eevee')
  await expect(page.locator('.dex-habitats')).toContainText('Lv 12-14 on the water, night')
  await keys(page, 'Escape')
  await expect(button(page, '#133 Eevee')).toBeFocused()
  await expect(page.locator('.tray .silhouette').first()).toHaveAccessibleName('#121 ???')
})
