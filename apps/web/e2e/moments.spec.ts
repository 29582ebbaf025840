import { MOMENTS } from './gallery/moments.ts'
import { type Brink, openBrink } from './support/gala.ts'
import { holdAt } from './support/held-clock.ts'
import { dialogue, tapKey } from './support/page.ts'
import { expect, test } from './support/test.ts'

function brink(name: string): Promise<Brink> {
  return MOMENTS.filter((moment) => moment.name === name)[0].brink()
}

test('an evolution is told in the log as well, and Confirm skips it', async ({ page }) => {
  await holdAt(page, '.evolution', 500, await openBrink(page, await brink('evolution')))
  await expect(dialogue(page)).toContainText('Charmeleon is evolving')
  await expect(dialogue(page)).not.toContainText('evolved into')
  // The clock is held, so nothing but the key can end it.
  await tapKey(page, 'Enter')
  await expect(page.locator('.evolution')).toHaveCount(0)
  await expect(dialogue(page)).toContainText('Charmeleon evolved into Charizard')
})

test('the game goes on in words when the moments cannot be downloaded', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/)
  const start = await openBrink(page, await brink('badge'))
  await page.route(/\/assets\/moments-[^/]+\.js$/, (route) => route.abort())
  const failed = page.waitForEvent('requestfailed')
  await start()
  await failed
  await expect(dialogue(page)).toContainText('The Electric Badge is yours')
  await page.getByRole('button', { name: 'East' }).waitFor({ state: 'attached' })
})
