import type { Locator, Page } from '@playwright/test'
import { alert, button, click, dialogue } from './support/page.ts'
import { expect, test } from './support/test.ts'

function plate(page: Page, side: string): Locator {
  return page.getByRole('region', { name: `${side}'s Pokémon` })
}

function question(page: Page, text: string | RegExp): Locator {
  return page.getByRole('group', { name: text })
}

async function openSetup(page: Page): Promise<void> {
  await page.goto('./?seed=3')
  await click(page, 'Battle', 'Mainline')
  await button(question(page, 'Team size'), '1').click()
}

async function search(page: Page, side: string, text: string): Promise<void> {
  await button(page, new RegExp(`^${side}, place 1`)).click()
  await page.getByRole('textbox', { name: 'Name or number' }).fill(text)
}

async function pick(page: Page, side: string, text: string): Promise<void> {
  await search(page, side, text)
  await page.keyboard.press('Enter')
}

/** Takes the choice that has the focus until the match is decided. */
async function fightToTheEnd(page: Page): Promise<void> {
  const menu = page.getByRole('main').getByRole('group')
  await menu.waitFor()
  while (!(await button(page, 'Rematch').isVisible())) {
    await page.keyboard.press('Enter')
    await page.waitForFunction(() => document.querySelector('main fieldset'))
  }
  await expect(dialogue(page)).toContainText(/The match goes to (Player \d|Rival)/)
}

test('one player battles under each rule set, and a rematch restores the Pokémon', async ({
  page,
}) => {
  await openSetup(page)
  await pick(page, 'Player 1', '6')
  await button(page, /^Rival, place 1/).click()
  await click(page, 'Grass', 'Ivysaur')
  for (const rules of ['Mainline', 'Arena']) {
    await click(page, rules, 'Start battle')
    const menu = question(page, 'What will Charizard do?')
    await expect(menu).toContainText(rules === 'Mainline' ? /PP/ : /\d/)
    await expect(plate(page, 'Rival')).toContainText(
      rules === 'Mainline' ? /Ivysaur.*HP: 100%.*Grass/ : /Ivysaur.*HP: (\d+)\/\1.*Grass/,
    )
    const shown = (): Promise<string[]> =>
      plate(page, 'Player 1').or(plate(page, 'Rival')).or(menu).allTextContents()
    const before = await shown()
    expect(before.join().includes('Lv 50')).toBe(rules === 'Mainline')
    await fightToTheEnd(page)
    await click(page, 'Rematch')
    await expect.poll(shown).toEqual(before)
    await click(page, 'Forfeit', 'Give up', 'Done')
  }
  await click(page, 'Back')
  await expect(button(page, 'Story')).toBeFocused()
  await expect(button(page, 'Continue')).toHaveCount(0)
})

test('set-up says what to do about bad input, and names what a paste loses', async ({ page }) => {
  await openSetup(page)
  await search(page, 'Rival', 'Pikachoo')
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    'No Pokémon is called "Pikachoo". Did you mean Pikachu?',
  )
  await page.keyboard.press('Escape')
  await pick(page, 'Rival', 'Magikarp')

  await page.getByRole('textbox', { name: 'Level' }).fill('101')
  await click(page, 'Start battle')
  await expect(alert(page, 'Give a level from 1 to 100.').first()).toBeVisible()
  await page.getByRole('textbox', { name: 'Level' }).fill('30')
  await click(page, 'Dismiss', 'Defensive', 'Start battle')
  await expect(alert(page, /Magikarp cannot use the defensive strategy.*normal/)).toBeVisible()
  await click(page, 'Dismiss', 'Normal')

  await button(question(page, 'Player 1'), 'Import or export').click()
  const paste = 'Sparky (Raichu-Alola) @ Leftovers  \r\nAbility: Surge Surfer\r\n- Thunderbolt\r\n'
  await page.getByRole('textbox', { name: 'paste format' }).fill(paste)
  await click(page, 'Import')
  const report = page.getByRole('dialog').getByRole('status')
  for (const lost of ['Raichu-Alola', 'Leftovers', 'Surge Surfer']) {
    await expect(report).toContainText(lost)
  }
  await click(page, 'Close', 'Start battle')
  await expect(plate(page, 'Player 1')).toContainText(/Sparky.*Lv 30/)
  await expect(button(page, 'Thunderbolt')).toBeVisible()
})

test('the expert and the hint think in a worker', async ({ page }) => {
  await openSetup(page)
  await pick(page, 'Player 1', 'Pikachu')
  await pick(page, 'Rival', 'Gyarados')
  await click(page, 'Expert', 'Start battle')
  const menu = question(page, 'What will Pikachu do?')
  const thinker = page.waitForEvent('worker', (worker) => /\/worker-/.test(worker.url()))
  await click(page, 'Hint')
  await thinker
  await expect(menu.getByText(/\d+% to win/)).toHaveCount(4)
  await expect(dialogue(page)).toContainText(/About \d+% to win/)
  await button(menu, 'Thunderbolt').focus()
  await fightToTheEnd(page)
  await expect(dialogue(page)).toContainText("Rival's Gyarados used")
})
