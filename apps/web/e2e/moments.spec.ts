import { adventure, loadGame } from 'tallgrass'
import { playScene } from 'tallgrass/testing'
import { openGame } from './gallery/exhibit.ts'
import { fightOn, MOMENTS } from './gallery/moments.ts'
import { type Brink, before, galaAt, openBrink } from './support/gala.ts'
import { holdAt, takeClock } from './support/held-clock.ts'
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

test('a legendary enters under its own name, and a click skips to the battle', async ({ page }) => {
  await holdAt(page, '.versus', 900, await openBrink(page, before(await galaAt(), 'north')))
  await expect(page.locator('.nameplate.far')).toHaveText('ZapdosElectricFlying')
  await page.locator('.versus').click()
  await expect(page.locator('.versus')).toHaveCount(0)
  await holdAt(page, '[data-choice]', 0)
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

test('a badge that has no event of its own is staged, after the gains of a level', async ({
  page,
}) => {
  const scene = await playScene(adventure, undefined, { at: 'millbrook', party: 'Charizard 60' })
  const { game } = scene.meet('Tansy').choose('Battle')
  let last = { save: '', choice: '' }
  while (game.view().battle) {
    last = { save: game.save(), choice: fightOn(game) }
    game.send(last.choice)
  }
  const [was, is] = [loadGame(last.save), game].map((it) => it.view().trainer.party[1])
  await takeClock(page)
  await openGame(page, loadGame(last.save))
  await holdAt(page, '.level-ups', 0, () => page.locator(`[data-choice="${last.choice}"]`).click())
  const [attack, earlier] = [is, was].map(({ statValues }) => statValues[0])
  await expect(page.getByRole('status', { name: 'Level up' }).getByRole('cell').nth(3)).toHaveText(
    `+${attack - earlier} ${attack}`,
  )
  await expect(page.locator('.side-stack.near .plate')).toBeVisible()
  await holdAt(page, '.badge-award', 100)
  await expect(page.locator('.level-ups')).toHaveCount(0)
  await expect(page.getByRole('region', { name: 'Badge' })).toHaveText('Cocoon Badge 1 of 4')
})
