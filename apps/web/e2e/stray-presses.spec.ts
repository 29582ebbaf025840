import { answer, givePokemon, hurt, partyOf, spawnWild, trainerOf } from 'tallgrass'
import { classicAfter, TO_BATTLE } from './support/games.ts'
import { mash, mashThrough, middleOf } from './support/mashing.ts'
import {
  alert,
  button,
  click,
  dialogue,
  dropFiles,
  frames,
  pause,
  stopClock,
} from './support/page.ts'
import { resumeGame } from './support/player.ts'
import { adventureWith, SCENES } from './support/scenes.ts'
import { storedSlots } from './support/store.ts'
import { expect, test } from './support/test.ts'

test.use({ hasTouch: true })

for (const [name, scene] of Object.entries(SCENES)) {
  test(`no mashing answers for ${name}, and a deliberate press does`, ({ page }) =>
    mashThrough(page, scene))
}

test('a shop sells as many as are asked for, and never the next thing', async ({ page }) => {
  const player = await resumeGame(page, adventureWith({ 'great-ball': 4, 'super-potion': 1 }))
  await player.press('east', 'sell')
  await stopClock(page)
  await pause(page)
  await button(page, /^Great Ball/).dblclick()
  answer(player.game, 'sell-great-ball')
  for (let left = 3; left > 0; left--) {
    await expect(button(page, /^Great Ball/)).toContainText(`You have ${left}`)
    await page.keyboard.press('Enter')
    answer(player.game, 'sell-great-ball')
  }
  await expect(button(page, /^Great Ball/)).toHaveCount(0)
  for (let extra = 0; extra < 3; extra++) await page.keyboard.press('Enter')
  await page.mouse.down()
  await page.mouse.up()
  await player.expectSameGame()
})

test('Enter passes over a fainted Pokémon, which can still be picked', async ({ page }) => {
  const game = classicAfter([])
  game.edit((world) => {
    givePokemon(world, spawnWild(world))
    hurt(world, partyOf(world, trainerOf(world))[0], 99)
  })
  const player = await resumeGame(page, game)
  await player.press(...TO_BATTLE, 'fight')
  await expect(page.locator('[data-choice]').nth(1)).toBeFocused()
  await player.press('send-0')
  await expect(dialogue(page)).toContainText('cannot shield you')
})

test('mashing neither quits nor skips Game over', async ({ page }) => {
  const player = await resumeGame(page, classicAfter([]))
  await stopClock(page)
  await pause(page)
  await button(page, 'Quit').dblclick()
  await player.saved()
  await button(page.getByRole('dialog'), 'Quit').click()
  await button(page, 'Play again').waitFor()
  const point = await middleOf(button(page, 'Play again'))
  // The pointer lies on Play again as the screen comes back from under the menu.
  await page.keyboard.press('Escape')
  await page.mouse.move(...point)
  await page.keyboard.press('Escape')
  await mash(page, ['Enter', 'Digit1', 'Escape', 'Escape'], point)
  await expect(page.getByRole('region', { name: 'Game over' })).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeVisible()
})

test('mashing Delete deletes nothing, and a deletion is told of', async ({ page }) => {
  await (await resumeGame(page, classicAfter([]))).saved()
  await click(page, 'Menu', 'Save and go to title', 'Saves')
  await stopClock(page)
  const point = await middleOf(button(page, 'Delete'))
  for (let press = 0; press < 5; press++) await page.mouse.dblclick(...point)
  await button(page, 'Delete').press('Enter')
  await expect(button(page, 'Keep it')).toBeFocused()
  expect(await storedSlots(page)).toHaveLength(1)
  await button(page, 'Delete for good').click()
  await expect(page.getByRole('dialog')).toContainText('Deleted the Classic game of Ash.')
})

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 375, height: 553 },
  { width: 667, height: 331 },
]) {
  test(`the title's buttons never shift at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport)
    async function places(): Promise<unknown> {
      await button(page, 'Battle').waitFor()
      await page.evaluate(() => document.fonts.ready)
      await frames(page, 2)
      return Promise.all(
        ['Classic', 'Battle', 'Saves'].map((name) => button(page, name).boundingBox()),
      )
    }
    await page.goto('./')
    const atFirst = await places()
    await (await resumeGame(page, classicAfter([]))).saved()
    await page.reload()
    await button(page, 'Continue').waitFor()
    expect(await places()).toEqual(atFirst)
    await dropFiles(page, { 'picture.png': 'x' })
    await alert(page, /./).waitFor()
    expect(await places()).toEqual(atFirst)
  })
}
