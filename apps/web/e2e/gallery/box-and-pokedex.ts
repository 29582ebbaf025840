import type { Page } from '@playwright/test'
import { withBox } from '../support/collection.ts'
import { click } from '../support/page.ts'
import { after } from '../support/scenes.ts'
import { type Exhibit, LONGEST_NAME, openGame } from './exhibit.ts'

/** Enough for pages, and for a Pokédex that is part caught and part unseen. */
const STORED = 300

async function show(page: Page, screen: string, ...commands: string[]): Promise<void> {
  await openGame(page, after(withBox(STORED, LONGEST_NAME), ...commands))
  await page.locator(screen).waitFor()
}

async function showBoxed(page: Page, ...names: string[]): Promise<void> {
  await show(page, '.tray', 'east', 'box')
  await page.locator('.tray .cell').first().click()
  await click(page, ...names)
  await page.locator(names.length > 0 ? '.swapping' : '.boxed').waitFor()
}

function showEevee(page: Page): Promise<void> {
  return show(page, '.dex-entry', 'pokedex', 'browse', 'pages', 'page-4', 'entry-133')
}

export const exhibits: readonly Exhibit[] = [
  {
    name: 'box',
    open: (page) => show(page, '.tray', 'east', 'box'),
    shows: ['.tray', '.box-party', '.specimen', '.toolbar'],
  },
  {
    name: 'boxed',
    open: (page) => showBoxed(page),
    shows: ['.boxed-deeds .button', '.boxed-moves'],
  },
  { name: 'swap', open: (page) => showBoxed(page, 'Swap'), shows: ['.boxed-deeds .button'] },
  { name: 'types', open: (page) => show(page, '.board', 'east', 'box', 'browse', 'types') },
  {
    name: 'pokedex',
    open: (page) => show(page, '.tray', 'pokedex'),
    shows: ['.tray', '.dex-tally', '.specimen'],
  },
  { name: 'entry', open: showEevee, shows: ['.specimen', '.figure-bars'] },
  {
    name: 'family',
    async open(page) {
      await showEevee(page)
      // A large screen has no tabs.
      await page.locator('.dex-tabs .button').nth(1).dispatchEvent('click')
    },
    shows: ['.dex-family .cell'],
  },
]
