import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { loadGame } from 'tallgrass'
import { firstLoss } from '../../../packages/tallgrass/src/releases/first-loss.ts'
import {
  frozenPath,
  RELEASES,
  readFrozen,
} from '../../../packages/tallgrass/src/releases/frozen.ts'
import { stateOf } from '../../../packages/tallgrass/src/releases/observe.ts'
import { type Frozen, openWith } from './support/frozen-storage.ts'
import { button, click, downloadBy, surroundings, tapKey } from './support/page.ts'
import { expect, test } from './support/test.ts'

function group(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('group', { name, exact: true })
}

async function exportedGame(page: Page): Promise<ReturnType<typeof loadGame>> {
  await click(page, 'Menu')
  return loadGame(await downloadBy(button(page, 'Export save')))
}

async function play(page: Page, trainer: string): Promise<void> {
  await click(page, 'Saves')
  await button(group(page, trainer), 'Play').click()
}

for (const release of RELEASES) {
  const { query, storage, games } = readFrozen<Frozen>(release, 'browser.json.br')

  test(`the games that ${release} stored are listed, whole, and go on`, async ({ page }) => {
    await openWith(page, storage)
    await click(page, 'Saves')
    for (const { state } of games) {
      const save = await downloadBy(button(group(page, state.view.trainer.name), 'Export'))
      expect(firstLoss(state, stateOf(loadGame(save)))).toBeUndefined()
    }
    await click(page, 'Close', 'Continue')
    await expect(surroundings(page)).toContainText('Frontier')
    expect(firstLoss(games[0].state, stateOf(await exportedGame(page)))).toBeUndefined()
    await click(page, 'Save and go to title')

    await play(page, 'Player 1')
    await button(page, 'Thunderbolt').waitFor()
    await click(page, 'Menu', 'Save and go to title')

    await play(page, 'Gardener')
    await expect(surroundings(page)).toContainText('Walled Garden, row 2, column 3')
    // The player bound L to Right.
    await tapKey(page, 'KeyL')
    await expect(surroundings(page)).toContainText('row 2, column 4')
  })

  test(`the copy that ${release} kept before a damaged save opens`, async ({ page }) => {
    // A changed letter in the newer copy breaks its checksum.
    const damaged = JSON.stringify(storage).replace(
      /("current":\{"text":"(?:[^"\\]|\\.)*?)Gardener/,
      '$1Gardenez',
    )
    await openWith(page, JSON.parse(damaged))
    await play(page, 'Gardener')
    await click(page, 'Open the last good copy')
    await expect(surroundings(page)).toContainText('Walled Garden')
  })

  test(`the settings, teams and address of ${release} hold`, async ({ page }) => {
    await openWith(page, storage, query)
    await click(page, 'Settings')
    await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('20')
    await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('40')
    for (const [setting, value] of Object.entries({
      Mute: 'On',
      Speed: 'Fastest',
      'Reduced motion': 'On',
    })) {
      await expect(button(group(page, setting), value)).toHaveAttribute('aria-pressed', 'true')
    }

    await click(page, 'Close', 'Battle')
    for (const option of ['Mainline', '6', 'Easy']) {
      await expect(button(page, option)).toHaveAttribute('aria-pressed', 'true')
    }
    await expect(page.getByRole('textbox', { name: 'Level' })).toHaveValue('42')
    await expect(button(page, /^Player 1, place 1: Sparky/)).toContainText(
      /61.*Thunderbolt, Quick Attack/,
    )
    await expect(button(page, /^Player 1, place 2: Lapras/)).toContainText('Ice Beam, Surf')
    await expect(button(page, /^Player 1, place 5: Ivysaur/)).toBeVisible()
    await expect(button(page, /^Rival, place 2: フシギ/)).toContainText(/100.*Razor Leaf/)

    await button(group(page, 'Rival'), 'Import or export').click()
    const paste = readFileSync(frozenPath(release, 'teams/mine.txt'), 'utf8')
    await page.getByRole('textbox', { name: 'paste format' }).fill(paste)
    await click(page, 'Import')
    await expect(button(page, /^Rival, place 3: Mr. Mime/)).toContainText('Psychic')

    await click(page, 'Back', 'Classic')
    await button(page, 'Call me Robin').waitFor()
    expect(`?seed=${(await exportedGame(page)).view().seed}`).toBe(query)
  })
}
