import type { Locator } from '@playwright/test'
import {
  createGame,
  givePokemon,
  hurt,
  loadGame,
  partyOf,
  skipOpening,
  spawnWild,
  trainerOf,
} from 'tallgrass'
import { openGame } from './gallery/exhibit.ts'
import { PAD, plugInPad } from './support/gamepad.ts'
import { field } from './support/games.ts'
import { button, pause } from './support/page.ts'
import { expect, test } from './support/test.ts'

test.use({ viewport: { width: 390, height: 664 } })

test('a gamepad alone works the party, bag, Pokédex, journal, shop and box', async ({ page }) => {
  const sites = [
    { type: 'shop', x: 5, y: 4 },
    { type: 'hospital', x: 3, y: 4 },
  ]
  const area = { ...field(9, sites), properties: { scatter: false } }
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1, areas: [area] }))
  game.edit((world) => {
    givePokemon(world, spawnWild(world, { species: 16 }))
    hurt(world, partyOf(world, trainerOf(world))[0], 3)
  })
  await openGame(page, loadGame(game.save()))
  const push = await plugInPad(page)
  const news = page.locator('.screen-news')
  const onMap = page.getByRole('group', { name: 'Where to?' })

  /** Presses each in turn, after which the cursor must be on `target`. */
  async function reach(
    target: Locator | string | RegExp,
    ...names: (keyof typeof PAD)[]
  ): Promise<void> {
    for (const name of names) await push(PAD[name])
    const isName = typeof target === 'string' || target instanceof RegExp
    await expect(isName ? button(page, target) : target).toBeFocused()
  }
  const tile = (name: string): Locator => page.getByRole('dialog').getByRole('button', { name })
  async function open(name: string, ...way: (keyof typeof PAD)[]): Promise<void> {
    await reach(tile('Party'), 'start')
    await reach(tile(name), ...way)
    await push(PAD.A)
  }

  await reach(onMap)
  await open('Party')
  await reach(/^Bulbasaur/)
  await reach(/^Pidgey/, 'down')
  await reach('Hear its cry', 'A')
  await pause(page)
  await push(PAD.L)
  await expect(news).toContainText('Bulbasaur')
  await reach(/^Pidgey/, 'B')
  await reach(onMap, 'B')

  await open('Bag', 'right')
  await reach('Potion x3')
  await reach(page.locator('.screen-party'), 'A')
  await reach(/^Bulbasaur/, 'down')
  await reach('Potion x2', 'A')
  await reach(onMap, 'B')

  await open('Pokédex', 'right', 'right')
  await reach('#1 Bulbasaur')
  await pause(page)
  await push(PAD.R)
  await expect(button(page, 'Go to a page')).toContainText('2/35')
  await reach(onMap, 'B')

  await open('Journal', 'down')
  await page.locator('.screen-journal').waitFor()
  await reach('Menu')
  await reach('Back', 'right')
  await reach(onMap, 'A')

  await push(PAD.right)
  await page.locator('.screen-shop').waitFor()
  await pause(page)
  await reach(/^Poké Ball/, 'down')
  await reach(/^Poké Ball/, 'right', 'A')
  await expect(page.getByRole('region', { name: 'Receipt' })).toContainText('Poké Ball x2')
  await reach(onMap, 'B')

  await reach('Leave', 'left')
  await reach('Open the box', 'up')
  await reach('Type', 'A')
  await reach(/^Bulbasaur/, 'down')
  await reach('Leave in the box', 'A')
  await push(PAD.A)
  await expect(news).toContainText('Bulbasaur settles into the box.')
})
