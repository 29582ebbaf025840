import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { createGame, skipOpening } from 'tallgrass'
import {
  alert,
  button,
  click,
  dialogue,
  openFiles,
  surroundings,
  useSettings,
} from './support/page.ts'
import { expect, test } from './support/test.ts'

/** Tabs to a control by its name in the accessibility tree, and presses Enter on it. */
async function operate(page: Page, name: string | RegExp): Promise<void> {
  const control = button(page, name).first()
  await control.waitFor()
  for (let tabs = 0; !(await control.evaluate((it) => it.matches(':focus'))); tabs++) {
    expect(tabs, `Tab reaches ${name}`).toBeLessThan(30)
    await page.keyboard.press('Tab')
  }
  await page.keyboard.press('Enter')
}

test('with no canvas at all, the accessibility tree is enough to play', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null
    OffscreenCanvas.prototype.getContext = () => null
  })
  await page.goto('./?seed=1')
  await expect(alert(page, 'can be played by its text')).toBeVisible()
  await operate(page, 'Classic')
  await expect(dialogue(page)).toContainText('What is your name?')
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await page.keyboard.type('Ash\n')
  await operate(page, 'Squirtle')
  await expect(page.getByRole('group', { name: 'Where to?' })).toBeFocused()
  await expect(surroundings(page)).toContainText(
    'row 3, column 1. To the north: unexplored. To the south: unexplored. To the east: unexplored. To the west: the edge.',
  )
  await operate(page, 'West')
  await expect(dialogue(page)).toContainText('That is the edge of the map.')
  await operate(page, 'East')
  await operate(page, 'South')
  await expect(button(page, 'Store')).toBeFocused()
  await operate(page, 'Leave')
  await operate(page, 'North')
  await expect(surroundings(page)).toContainText(/To the south: city/i)
  await operate(page, 'North')

  const question = page.getByRole('main').getByRole('group')
  await expect(question).toHaveAccessibleName(/HP: \d+\/\d+\s+What will you do\?/)
  while (!(await button(page, 'Map').isVisible())) {
    await expect(question.locator(':focus')).toHaveRole('button')
    await page.keyboard.press('Enter')
    await page.waitForFunction(() => document.querySelector('main fieldset'))
  }
  await expect(dialogue(page)).toContainText(/You won|wanders off/)
  await operate(page, 'Map')
  await operate(page, /^city 2 south/i)
  await expect(button(page, 'Store')).toBeFocused()
  await expect(page.locator('canvas')).toHaveCount(0)
})

test.describe('axe finds nothing serious', () => {
  test.beforeEach(async ({ page }) => {
    await useSettings(page, { reducedMotion: true })
    await page.goto('./?seed=1')
  })

  /** Checks the screen on which the last of these buttons is, before each group is pressed. */
  async function tour(page: Page, ...stops: readonly (readonly string[])[]): Promise<void> {
    for (const [first, ...rest] of stops) {
      await button(page, first).waitFor()
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze()
      const serious = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
        )
      expect.soft(serious, `on the screen with "${first}"`).toEqual([])
      await click(page, first, ...rest)
    }
  }

  test('in Classic and its dialogs', async ({ page }) => {
    await tour(page, ['Settings'], ['Close', 'Classic'], ['Call me Robin'], ['Squirtle'], ['East'])
    await tour(page, ['South'], ['Store'], ['Exit', 'Map'], ['Close', 'Menu'], ['Controls'])
    await tour(page, ['Close', 'North', 'North'], ['Fight', 'Back', 'Run away', 'Quit'])
    await button(page.getByRole('dialog'), 'Quit').click()
    await tour(page, ['Title screen', 'Saves'], ['Watch'], ['Exit'])
  })

  test('in Battle mode and Adventure', async ({ page }) => {
    await click(page, 'Battle', 'Mainline')
    await tour(page, ['Player 1, place 1: choose a Pokémon'], ['Charizard'])
    await button(page, 'Import or export').first().click()
    await tour(page, ['Close', 'Start battle'], ['Forfeit', 'Give up', 'Done', 'Back'])
    await openFiles(page, {
      'save.json': skipOpening(createGame({ campaign: 'adventure' })).save(),
    })
    await tour(page, ['Map'], ['Close', 'Bag'])
  })
})
