import type { Locator, Page } from '@playwright/test'
import { answer, givePokemon, hurt, partyOf, spawnWild, trainerOf } from 'tallgrass'
import { classicAfter, TO_BATTLE } from './support/games.ts'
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

type Point = readonly [x: number, y: number]

/** From frantic to slow and steady. */
const BEATS_MS = [40, 150, 400, 550, 700, 900]

test.use({ hasTouch: true })

async function middleOf(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded()
  const box = await target.boundingBox()
  if (!box) throw new Error('It is not on the screen.')
  return [box.x + box.width / 2, box.y + box.height / 2]
}

/** Mashes these keys, holds the first, and double-clicks and taps the point. */
async function mash(page: Page, keys: readonly string[], point: Point): Promise<void> {
  for (const beat of BEATS_MS) {
    for (const key of keys) await page.keyboard.press(key)
    for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down(keys[0])
    await page.keyboard.up(keys[0])
    await pause(page, beat)
    await page.mouse.dblclick(...point)
    await page.touchscreen.tap(point[0] + 3, point[1] - 3)
  }
}

for (const [name, { game, lead, choice, said }] of Object.entries(SCENES)) {
  test(`no mashing answers for ${name}, and a deliberate press does`, async ({ page }) => {
    const [before, asked] = [game(), game()]
    answer(asked, lead)
    const { choices, back } = asked.prompt()
    const index = choices.findIndex(({ id }) => id === choice)
    const digit = `Digit${index + 1}`
    const target = page.locator('.choice').nth(index)
    await resumeGame(page, asked)
    const point = await middleOf(target)

    const player = await resumeGame(page, before)
    await stopClock(page)
    await page.mouse.move(...point)
    await pause(page)
    const leadDigit = before.prompt().choices.findIndex(({ id }) => id === lead) + 1
    // The mashing starts before the choice is on the screen.
    await page.evaluate(
      (codes) => codes.map((code) => dispatchEvent(new KeyboardEvent('keydown', { code }))),
      [`Digit${leadDigit}`, digit],
    )
    answer(before, lead)
    await player.ready()
    const backIsHarmless = choices.some(({ id, irreversible }) => id === back && !irreversible)
    await mash(
      page,
      ['Enter', digit, 'Space', ...(backIsHarmless ? [] : ['Escape', 'Escape'])],
      point,
    )
    await expect(page.getByText('This cannot be undone')).toBeVisible()
    await player.expectSameGame()

    await page.mouse.move(0, 0)
    await target.click()
    await expect(dialogue(page)).toContainText(said)
  })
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
  await expect(page.locator('.choice').nth(1)).toBeFocused()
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
