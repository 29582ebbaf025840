import type { Locator, Page } from '@playwright/test'
import { importPaste } from './support/builder.ts'
import { button, click, dialogue } from './support/page.ts'
import { expect, test } from './support/test.ts'

const MINE = `Rotom-Wash @ Leftovers
Ability: Drizzle
Tera Type: Steel
- Volt Switch
- Spikes

Dragonite
- Extreme Speed`
const THEIRS = `Zoroark
Ability: Illusion
- Splash

Blissey
- Splash`

function plate(page: Page, owner: string): Locator {
  return page.getByRole('region', { name: `${owner}'s Pokémon` })
}

test('a Standard battle is played, and reopens in the middle of a turn', async ({ page }) => {
  await page.goto('/?seed=1')
  await click(page, 'Battle')
  await importPaste(page, 'Player 1', MINE)
  await importPaste(page, 'Rival', THEIRS)
  await click(page, 'Random', 'Start battle')
  await expect(plate(page, 'Player 1')).toContainText('Drizzle, Leftovers')
  await expect(page.getByRole('list', { name: 'On the field' })).toContainText('Rain: 5 turns')

  await click(page, 'Terastallize')
  await expect(button(page, 'Terastallize')).toHaveAttribute('aria-pressed', 'true')
  await click(page, 'Spikes')
  await expect(plate(page, 'Player 1')).toContainText('Tera Steel')
  await expect(page.getByRole('list', { name: "On Rival's side" })).toContainText('Spikes')
  await expect(plate(page, 'Rival')).toContainText('Blissey')
  expect(await page.content()).not.toContain('Zoroark')

  await click(page, 'Info')
  await expect(page.getByRole('dialog')).toContainText(/switches out/)
  await click(page, 'Close', 'Volt Switch')
  await expect(dialogue(page)).toContainText('Who will Player 1 send out?')
  await click(page, 'Menu', 'Save and go to title')
  await button(page, /^Continue/).waitFor()
  await page.reload()
  await click(page, /^Continue/, /^Dragonite/)
  await expect(plate(page, 'Player 1')).toContainText('Dragonite')
  await expect(plate(page, 'Rival')).toContainText('Zoroark')
})
