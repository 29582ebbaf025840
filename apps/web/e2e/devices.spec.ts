import type { Page } from '@playwright/test'
import { PAD, plugInPad } from './support/gamepad.ts'
import { button, pause, surroundings } from './support/page.ts'
import { expect, test } from './support/test.ts'

const LEAST_TARGET = 44

/** The controls in front that are too small for a finger, or that hang off the side. */
function awkwardTargets(page: Page): Promise<string[]> {
  return page.evaluate((least) => {
    const front = document.querySelector('dialog[open]') ?? document
    return [...front.querySelectorAll<HTMLElement>('button, input')].flatMap((control) => {
      const { offsetWidth: width, offsetHeight: height } = control
      const { left, right } = control.getBoundingClientRect()
      const fits = Math.min(width, height) >= least && left >= 0 && right <= innerWidth
      const name = control.ariaLabel ?? control.textContent
      return width === 0 || fits ? [] : `${name}: ${width} x ${height} at ${left}`
    })
  }, LEAST_TARGET)
}

for (const [way, viewport] of Object.entries({
  upright: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
})) {
  test.describe(() => {
    test.use({ viewport, hasTouch: true, isMobile: true })

    test(`a phone held ${way} plays by touch alone`, async ({ page }) => {
      const awkward = new Set<string>()
      async function tap(...names: readonly (string | RegExp)[]): Promise<void> {
        for (const name of names) {
          await button(page, name).waitFor()
          for (const target of await awkwardTargets(page)) awkward.add(target)
          await pause(page)
          await button(page, name).tap()
        }
      }
      await page.goto('./?seed=1')
      await tap('Settings', 'Close', 'Battle', 'Back', 'Classic', 'Call me Robin', 'Squirtle')
      await expect(button(page, 'East')).toBeInViewport({ ratio: 1 })
      await tap('Map', 'Close', 'East')
      await expect(surroundings(page)).toContainText('row 3, column 2.')
      await tap('North', 'Fight', /^Squirtle/, 'Special', 'Water Gun', 'Run away')
      await tap('Menu', 'Save and go to title', 'Saves', 'Delete')
      expect([...awkward]).toEqual([])
    })
  })
}

test('a gamepad plays from the title into a battle', async ({ page }) => {
  await page.goto('./?seed=1')
  const push = await plugInPad(page)
  async function confirm(name: string): Promise<void> {
    await expect(button(page, name)).toBeFocused()
    await push(PAD.A)
  }
  await expect(button(page, 'Story')).toBeFocused()
  await push(PAD.down)
  await confirm('Classic')
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await push(PAD.down)
  await confirm('Call me Robin')
  await button(page, 'Charmander').waitFor()
  // A starter is for good, so A picks none until the cursor has been moved.
  await push(PAD.A)
  await push(PAD.A)
  await push(PAD.right)
  await expect(button(page, 'Charmander')).toBeFocused()
  await push(PAD.right)
  await confirm('Bulbasaur')
  await button(page, 'East').waitFor()
  await push(PAD.Y)
  await expect(page.getByRole('dialog', { name: 'Clover Meadow' })).toBeVisible()
  await push(PAD.B)
  await push(PAD.right)
  await expect(surroundings(page)).toContainText('row 3, column 2.')
  await push([0.3, -0.9])
  await confirm('Fight')
  await button(page, 'Back').waitFor()
  await push(PAD.B)
  await expect(button(page, 'Fight')).toBeFocused()
})
