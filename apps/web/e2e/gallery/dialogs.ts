import type { Page } from '@playwright/test'
import { answer, createGame } from 'tallgrass'
import { importPaste } from '../support/builder.ts'
import { classicAfter } from '../support/games.ts'
import { longAdventure } from '../support/long-game.ts'
import { button, click, openFiles } from '../support/page.ts'
import { type Exhibit, LONGEST_NAME, openGame } from './exhibit.ts'

const TEAM = ['Crabominable', 'Fletchinder', 'Corviknight', 'Zacian-Crowned', 'Rotom-Wash', 'Mew']
  .map((species) => `${species} @ Heavy-Duty Boots\n- Stomping Tantrum\n- Protect`)
  .join('\n\n')

async function openMenu(page: Page): Promise<void> {
  await openGame(page, longAdventure(0, 0))
  await click(page, 'Menu')
}

async function openSetup(page: Page): Promise<void> {
  await page.goto('./?seed=3')
  await click(page, 'Battle')
  await importPaste(page, 'Player 1', TEAM)
  await button(page, /^Player 1, place 6: Mew/).waitFor()
}

export const exhibits: readonly Exhibit[] = [
  { name: 'menu', shows: ['.menu-tiles', '.menu-rows'], open: openMenu },
  {
    name: 'settings',
    async open(page) {
      await page.goto('./')
      await click(page, 'Settings')
    },
  },
  {
    name: 'controls',
    async open(page) {
      await openGame(page, classicAfter([]))
      await click(page, 'Menu', 'Controls')
    },
  },
  {
    name: 'saves',
    shows: ['.dialog .notice'],
    async open(page) {
      const game = createGame({ seed: 1 })
      for (const command of [{ text: LONGEST_NAME }, 'charmander']) answer(game, command)
      await openGame(page, game)
      await click(page, 'Menu', 'Save and go to title', 'Saves')
      await openFiles(page, { 'holiday-photo.json': '{"a":' }, 'Import a save or replay')
      await page.locator('.dialog .notice').waitFor()
    },
  },
  {
    name: 'quit',
    shows: ['.danger'],
    async open(page) {
      await openGame(page, classicAfter([]))
      await click(page, 'Menu')
      await button(page.getByRole('dialog'), 'Quit').click()
    },
  },
  {
    name: 'unsaved',
    async open(page) {
      await openGame(page, classicAfter([]))
      await page.evaluate(() => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('No room.', 'QuotaExceededError')
        }
      })
      await click(page, 'East', 'Dismiss', 'Menu', 'Save and go to title')
      await button(page, 'Stay in the game').waitFor()
    },
  },
  { name: 'setup', open: openSetup },
  {
    name: 'set-editor',
    async open(page) {
      await openSetup(page)
      await click(page, /^Player 1, place 1/)
    },
  },
  {
    name: 'search',
    async open(page) {
      await openSetup(page)
      await click(page, /^Player 1, place 1/, /^Move 1/)
    },
  },
]
