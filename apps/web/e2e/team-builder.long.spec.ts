import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { choose, group, importPaste, openPaste, textbox } from './support/builder.ts'
import { alert, button, click, downloadBy, stopClock, tapKey, useSettings } from './support/page.ts'
import { expect, test } from './support/test.ts'

const WHOLE = `Suds (Rotom-Wash) @ Leftovers
Ability: Levitate
Level: 42
Shiny: Yes
Happiness: 7
Hidden Power: Ice
Tera Type: Steel
EVs: 252 HP / 4 SpD
Bold Nature
IVs: 0 Atk
- Hydro Pump
- Hidden Power

Zacian-Crowned (F) @ Rusted Sword
Ability: As One (Glastrier)
- Splash
- Splash
`

async function openSetup(page: Page): Promise<void> {
  await page.goto('./?seed=3')
  await click(page, 'Battle')
}

function openStored(page: Page, side = 'Player 1'): Promise<void> {
  return button(group(page, side), 'Stored teams').click()
}

test('a paste arrives whole, outlasts a reload and exports whole', async ({ page }) => {
  await openSetup(page)
  await importPaste(page, 'Rival', WHOLE)
  await openSetup(page)
  await expect(await openPaste(page, 'Rival')).toHaveValue(WHOLE)
  await click(page, 'Close')
  await importPaste(page, 'Rival', 'Gengar-Mega @ Gengarite\n- Hex')
  await expect(page.getByRole('dialog')).toContainText(/paste:1: Gengar-Mega needs Mega Evolution/)
  await click(page, 'Close')
  await button(group(page, 'Rival'), 'Undo').click()
  await expect(await openPaste(page, 'Rival')).toHaveValue(WHOLE)
})

test('every field can be set, and the stats follow', async ({ page }) => {
  await openSetup(page)
  await importPaste(page, 'Player 1', 'Mew\n- Pound\n- Surf')
  await click(page, /^Player 1, place 1/)
  await choose(page, /^Species/, 'lando-t')
  await choose(page, /^Species/, 'garchomp')
  await choose(page, /^Ability/, 'rough')
  await choose(page, /^Item/, 'choice sc')
  await choose(page, /^Nature/, 'jolly')
  await choose(page, /^Tera type/, 'stellar')
  await choose(page, /^Move 1/, 'eq')
  await choose(page, /^Move 3/, 'Swords Danse')
  await click(page, /^Move 2/, 'No move', 'Male', 'Shiny', 'Full descriptions')
  await textbox(page, 'Nickname').pressSequentially('Big <b> Fin')
  await textbox(page, 'Level').fill('50')
  await page.getByRole('slider', { name: 'Speed EVs' }).fill('252')
  await textbox(page, 'Sp. Atk IVs').fill('0')
  await textbox(page, 'HP EVs').fill('256')
  await expect(alert(page, 'Give 0 to 255.')).toBeVisible()
  await expect(page.getByRole('row', { name: /^Speed/ })).toContainText('169')
  await expect(button(page, /^Ability/)).toContainText('1/8')
  await click(page, 'Close')
  await expect(await openPaste(page, 'Player 1')).toHaveValue(
    'Big <b> Fin (Garchomp) (M) @ Choice Scarf\nAbility: Rough Skin\nLevel: 50\nShiny: Yes\n' +
      'Tera Type: Stellar\nEVs: 252 Spe\nJolly Nature\nIVs: 0 SpA\n- Earthquake\n- Swords Dance\n',
  )
})

test('the keyboard alone adds a Pokémon and changes its item', async ({ page }) => {
  await openSetup(page)
  await button(page, /^Player 1, place 1/).focus()
  await tapKey(page, 'Enter')
  await page.keyboard.type('snorlax\n')
  await expect(button(page, /^Species Snorlax/)).toBeFocused()
  for (const key of ['ArrowDown', 'Tab', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter'])
    await tapKey(page, key)
  await expect(button(page, /^Item Choice Band/)).toBeFocused()
  await tapKey(page, 'Escape')
  await expect(button(page, /^Player 1, place 1: Snorlax/)).toContainText(/Lv 100.*Choice Band/)
})

test('teams are stored, renamed, copied, used and deleted, in every tab', async ({
  page,
  context,
}) => {
  const other = await context.newPage()
  for (const tab of [other, page]) await openSetup(tab)
  await openStored(other, 'Rival')
  await importPaste(page, 'Player 1', WHOLE)
  await openStored(page)
  await textbox(page, 'Store this team as').fill('Rain')
  await click(page, 'Save', 'Rename')
  await textbox(page, 'New name').fill('Drizzle')
  await page.keyboard.press('Enter')
  await click(page, 'Copy')
  await button(group(other, 'Drizzle 2'), 'Use').click()
  await expect(await openPaste(other, 'Rival')).toHaveValue(WHOLE)

  await stopClock(page)
  await button(group(page, 'Drizzle 2'), 'Delete').click()
  await expect(button(page, 'Keep it')).toBeFocused()
  await expect(button(page, 'Delete for good')).toHaveAttribute('data-irreversible')
  await click(page, 'Delete for good')
  expect(await downloadBy(button(page, 'Save all as one file'))).toBe(`=== Drizzle ===\n\n${WHOLE}`)
})

test('a backup is stored at once, and a damaged team costs no other', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('tallgrass-team:1', '{"name":'))
  await openSetup(page)
  await importPaste(page, 'Rival', '=== A ===\nMew\n- Pound\n=== A ===\nAbra\n- Pound')
  await click(page, 'Store all 2')
  await expect(group(page, 'A')).toContainText('Mew')
  await expect(group(page, 'A 2')).toContainText('Abra')
  const damaged = group(page, 'A team that cannot be read')
  expect(await downloadBy(button(damaged, 'Save as file'))).toBe('{"name":')
})

test('a failed write is told, and the team is still there', async ({ page }) => {
  await openSetup(page)
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await importPaste(page, 'Player 1', WHOLE)
  await expect(alert(page, 'These teams cannot be stored')).toBeVisible()
  expect(await downloadBy(button(page, 'Save as file'))).toBe(`=== Player 1 ===\n\n${WHOLE}`)
  await click(page, 'Dismiss')
  await openStored(page)
  await click(page, 'Save')
  await expect(alert(page, 'That was not stored')).toBeVisible()
  await expect(button(page, 'Use')).toHaveCount(0)
  await click(page, 'Dismiss', 'Close')
  await expect(await openPaste(page, 'Player 1')).toHaveValue(WHOLE)
})

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true })

  test('on a phone each screen fits, and axe finds nothing serious', async ({ page }) => {
    await useSettings(page, { reducedMotion: true })
    await openSetup(page)
    const stops = [
      'Random team',
      /^Player 1, place 1/,
      /^Move 1/,
      'No move',
      'Close',
      'Stored teams',
      'Save',
      'Close',
    ]
    for (const name of stops) {
      const target = button(page, name).first()
      await target.waitFor()
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
      const serious = violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      )
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`))).toEqual(
        [],
      )
      const tooWide = await page
        .locator('.dialog-body, .setup-body, .results')
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)
      expect(tooWide, `before ${name}`).toBe(0)
      await target.tap()
    }
  })
})
