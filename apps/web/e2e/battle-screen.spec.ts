import type { Page } from '@playwright/test'
import { beforeWild, pick, standardMatch } from './support/battles.ts'
import {
  button,
  click,
  dialogue,
  downloadBy,
  openFiles,
  tapKey,
  useSettings,
} from './support/page.ts'
import { resumeGame } from './support/player.ts'
import { expect, test } from './support/test.ts'

const IDLER = { species: 'Shuckle', moves: ['Splash'] }

async function keys(page: Page, ...names: readonly string[]): Promise<void> {
  for (const name of names) await tapKey(page, name)
}

test('no button moves from turn to turn, and the cursor reaches the whole log', async ({
  page,
}) => {
  const team = [{ species: 'Mew', moves: ['Splash', 'Growl', 'Surf'] }, IDLER]
  await resumeGame(page, standardMatch(team, [IDLER]))
  const places = (): Promise<unknown> =>
    Promise.all(
      ['Splash', 'Surf', 'Switch', 'Menu'].map((name) => button(page, name).boundingBox()),
    )
  const before = await places()
  await button(page, 'Surf').focus()
  await expect(page.locator('.battle-note')).toContainText('Power 90, 100% accurate')
  await expect(button(page, 'Surf')).toContainText('x2')
  await click(page, 'Terastallize', 'Growl')
  await expect(button(page, 'Growl')).toBeFocused()
  await expect(button(page, 'Terastallize')).toHaveCount(0)
  expect(await places()).toEqual(before)

  // More lines than the dialogue keeps.
  for (let turn = 0; turn < 14; turn++) {
    await click(page, 'Splash')
    await expect(button(page, 'Splash')).toContainText(`${63 - turn}/64`)
  }
  await expect(dialogue(page)).not.toContainText('Mew uses Growl')
  await keys(page, 'ArrowUp')
  await expect(button(page, 'Hint')).toBeFocused()
  await keys(page, 'ArrowUp')
  await expect(button(page, 'Log')).toBeFocused()
  await keys(page, 'Enter')
  const log = page.getByRole('dialog', { name: 'Log' })
  await expect(log).toContainText(/Turn 1.*Mew uses Growl.*Turn 15/)
  await expect(log.getByText('Turn 15')).toBeInViewport()
  await keys(page, 'Escape', 'ArrowDown', 'ArrowDown')
  await expect(page.locator('[data-menu] :focus')).toHaveCount(1)
})

test('the bag keeps its place, and experience fills its bar before the battle closes', async ({
  page,
}) => {
  const items = { 'super-potion': 2, 'hyper-potion': 2 }
  await resumeGame(page, pick(beforeWild('Geodude', 6, items), 'East', 'Vine Whip'))
  await click(page, 'Bag', /^Hyper Potion/, 'Back', 'Bag')
  await expect(button(page, /^Hyper Potion/)).toBeFocused()
  const widths = await page.evaluateHandle(() => {
    const seen = new Set<string>()
    const note = (): unknown =>
      seen.add(document.querySelector<HTMLElement>('.plate-growth > *')?.style.width ?? 'gone')
    note()
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true })
    return seen
  })
  await click(page, 'Back', 'Vine Whip')
  await expect(page.locator('.plate')).toHaveCount(0)
  const [first, second] = await widths.evaluate((seen) => [...seen].map(Number.parseFloat))
  expect(second).toBeGreaterThan(first)
})

test('on a phone, Notice opens what would not fit, and More the rest of a list', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }))
  const items = ['super-potion', 'hyper-potion', 'antidote', 'paralyze-heal', 'full-heal', 'revive']
  const game = beforeWild('Geodude', 6, Object.fromEntries(items.map((item) => [item, 1])))
  await resumeGame(page, pick(game, 'East', 'Vine Whip', 'Bag'))
  await click(page, 'Notice')
  await expect(page.getByRole('dialog')).toContainText('not being saved')
  await click(page, 'Dismiss')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(button(page, /^Revive/)).not.toBeInViewport({ ratio: 0.5 })
  await click(page, 'More')
  await expect(button(page, /^Revive/)).toBeInViewport({ ratio: 0.9 })
})

test('a recording of one turn goes to its end, and starts again', async ({ page }) => {
  const weakling = { species: 'Magikarp', level: 5, moves: ['Splash'] }
  await resumeGame(
    page,
    pick(standardMatch([{ species: 'Mew', moves: ['Surf'] }], [weakling]), 'Surf'),
  )
  const recording = await downloadBy(button(page, 'Export recording'))
  await useSettings(page, { speed: 0.5 })
  await page.goto('./')
  await openFiles(page, { 'battle.json': recording })
  const bar = page.getByRole('region', { name: 'Recording' })
  await click(page, 'To the end')
  await expect(bar).toContainText('The battle is over.')
  await expect(dialogue(page)).toContainText('Red wins!')
  await click(page, 'Log')
  await expect(page.getByRole('dialog')).toContainText(/Start.*Magikarp.*Turn 1.*Mew uses Surf/)
  await click(page, 'Close', 'Restart')
  await expect(bar).toContainText('Red against Blue')
})
