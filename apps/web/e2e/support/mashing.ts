import { expect, type Locator, type Page } from '@playwright/test'
import { answer, type Prompt } from 'tallgrass'
import { dialogue, pause, stopClock } from './page.ts'
import { resumeGame } from './player.ts'
import type { Scene } from './scenes.ts'

type Point = readonly [x: number, y: number]

/** From frantic to slow and steady. */
const BEATS_MS = [40, 150, 400, 550, 700, 900]

export async function middleOf(target: Locator): Promise<Point> {
  // A plain list gives way to its screen once that has been downloaded.
  await expect(() => target.scrollIntoViewIfNeeded()).toPass()
  const box = await target.boundingBox()
  if (!box) throw new Error('It is not on the screen.')
  return [box.x + box.width / 2, box.y + box.height / 2]
}

/** Mashes and holds these keys, and double-clicks and taps the point. */
export async function mash(page: Page, keys: readonly string[], point: Point): Promise<void> {
  for (const beat of BEATS_MS) {
    for (const key of keys) {
      for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down(key)
      await page.keyboard.up(key)
    }
    await pause(page, beat)
    await page.mouse.dblclick(...point)
    await page.touchscreen.tap(point[0] + 3, point[1] - 3)
  }
}

/** Confirm and Back, except where they rightly take a harmless choice and leave the screen. */
function keysThatMustNotAnswer({ choices, back }: Prompt): string[] {
  const first = choices.find(({ disabled }) => !disabled)
  const backIsHarmless = choices.some(({ id, irreversible }) => id === back && !irreversible)
  return [
    ...(first?.irreversible ? ['Enter', 'Space'] : []),
    ...(backIsHarmless ? [] : ['Escape', 'Escape']),
  ]
}

/** Mashes into a scene's choice, which must change nothing, and then takes it deliberately. */
export async function mashThrough(page: Page, { game, lead, choice, said }: Scene): Promise<void> {
  const [before, asked] = [game(), game()]
  answer(asked, lead)
  const { choices } = asked.prompt()
  const index = choices.findIndex(({ id }) => id === choice)
  const digit = `Digit${index + 1}`
  const target = page.locator(`[data-choice="${choice}"]`)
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
  await expect(target).not.toBeFocused()
  await mash(page, [digit, ...keysThatMustNotAnswer(asked.prompt())], point)
  await expect(page.getByText('This cannot be undone')).toBeVisible()
  await player.expectSameGame()

  await page.mouse.move(0, 0)
  // In a shop, the first click on a row only shows its item.
  if ((await target.getAttribute('aria-current')) === 'false') await target.click()
  await target.click()
  await expect(dialogue(page)).toContainText(said)
}
