import type { Page } from '@playwright/test'
import { button, click, surroundings } from '../support/page.ts'
import { ADVENTURE_ROUTE, adventureThrough, ERRANDS } from '../support/region.ts'
import { after } from '../support/scenes.ts'
import { expect } from '../support/test.ts'
import { type Exhibit, LONGEST_NAME, openFolder, openGame } from './exhibit.ts'

/** Begins the errands, and walks as far as the fen. */
export async function openErrands(page: Page): Promise<void> {
  await openFolder(page, ERRANDS)
  await click(page, 'Errands')
  await page.getByRole('textbox', { name: 'Name' }).fill(LONGEST_NAME)
  await page.keyboard.press('Enter')
  await click(page, /Eevee/, 'East')
  await expect(surroundings(page)).toContainText('Dunes, row')
  await click(page, 'East')
  await expect(surroundings(page)).toContainText('Fen, row')
}

async function openMap(page: Page, visited: number, badges: number): Promise<void> {
  await openGame(page, adventureThrough(ADVENTURE_ROUTE.slice(0, visited), badges))
  await click(page, 'Map')
  await page.locator('.land-tiles canvas').first().waitFor()
}

export const exhibits: readonly Exhibit[] = [
  {
    name: 'region',
    shows: ['.map-goal', '.pin', '.flag', '.region-tools'],
    open: (page) => openMap(page, 7, 2),
  },
  {
    name: 'nearby',
    shows: ['.map-goal', '.area-picture'],
    async open(page) {
      await openMap(page, 2, 1)
      await click(page, 'Nearby')
    },
  },
  {
    name: 'travel',
    shows: ['.pin', '.region-tools'],
    async open(page) {
      await openErrands(page)
      await click(page, 'Menu')
      await button(page.getByRole('dialog'), 'Fly').click()
      await page.locator('.land-tiles canvas').first().waitFor()
    },
  },
  {
    name: 'journal',
    async open(page) {
      await openGame(page, after(adventureThrough(ADVENTURE_ROUTE.slice(0, 8), 3), 'core:journal'))
      await page.locator('.badge-case').waitFor()
    },
  },
  {
    name: 'quests',
    async open(page) {
      await openErrands(page)
      await click(page, 'Menu')
      await button(page.getByRole('dialog'), 'Journal').click()
      await page.locator('.badge-case').waitFor()
    },
  },
]
