import type { Page } from '@playwright/test'
import { createGame, type Game, giveMoney, loadGame, skipOpening, trainerOf } from 'tallgrass'
import { field } from '../support/games.ts'
import { openHoard } from '../support/hoard.ts'
import { click } from '../support/page.ts'
import { after } from '../support/scenes.ts'
import { expect } from '../support/test.ts'
import { type Exhibit, LONGEST_NAME, openGame } from './exhibit.ts'

const STOCK = [
  ...['poke-ball', 'great-ball', 'ultra-ball', 'potion', 'super-potion', 'hyper-potion'],
  ...['paralyze-heal', 'full-heal', 'max-revive', 'ether', 'rare-candy'],
]

function inShop(): Game {
  const areas = [field(9, [{ type: 'shop', x: 5, y: 4, properties: { stock: STOCK } }])]
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1, areas }))
  game.edit((world) => giveMoney(world, trainerOf(world), 98_765))
  return after(loadGame(game.save()), 'east')
}

function choosingStarter(): Game {
  return after(createGame({ campaign: 'adventure', seed: 1 }), { text: LONGEST_NAME })
}

function inHoard(...clicks: readonly (string | RegExp)[]): (page: Page) => Promise<void> {
  return async (page) => {
    await openHoard(page)
    await click(page, ...clicks)
  }
}

async function findMachine(page: Page, move: string): Promise<void> {
  await inHoard('Bag')(page)
  await page.getByRole('searchbox').fill(move)
  await page.keyboard.press('Enter')
  await click(page, `TM ${move}`)
}

const LONG_NAMED = new RegExp(`^${LONGEST_NAME}`)

export const exhibits: readonly Exhibit[] = [
  { name: 'party', shows: ['.member-card'], open: inHoard('Party') },
  {
    name: 'summary',
    shows: ['.profile-card', '.stat-bars'],
    async open(page) {
      await inHoard('Party', LONG_NAMED)(page)
      await expect(page.locator('.about-entries')).toContainText(/lowers/i)
    },
  },
  {
    name: 'learn',
    shows: ['.learn-new .move-card'],
    async open(page) {
      await findMachine(page, 'Thunder Wave')
      await click(page, LONG_NAMED)
      await expect(page.locator('.learn-new')).toContainText(/paraly/i)
    },
  },
  {
    name: 'bag',
    shows: ['.pocket-tabs .button', '.item-details', '.item-pager'],
    async open(page) {
      await inHoard('Bag', 'TMs', 'Next page')(page)
      await page.locator('.item-row').nth(2).focus()
    },
  },
  {
    name: 'shop',
    shows: ['.order .button', '.item-details', '.receipt'],
    async open(page) {
      await openGame(page, inShop())
      await click(page, '10 more', /^Buy \$/, /^Paralyze Heal/, /^Buy \$/, /^Max Revive/)
      await click(page, '10 more')
    },
  },
  {
    name: 'starters',
    shows: ['.choice'],
    open: (page) => openGame(page, after(choosingStarter(), 'generation-1')),
  },
  {
    name: 'long-list',
    shows: ['.choices', '[data-back]'],
    async open(page) {
      await openHoard(page)
      await click(page, 'West', LONG_NAMED)
      await page.locator('.choice-list').waitFor()
    },
  },
]
