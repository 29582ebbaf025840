import type { Page } from '@playwright/test'
import { answer, givePokemon, hurt, loadGame, partyOf, spawnWild, trainerOf } from 'tallgrass'
import { button, pause, tapKey } from './support/page.ts'
import { type Player, resumeGame } from './support/player.ts'
import { adventureWith, after } from './support/scenes.ts'
import { expect, test } from './support/test.ts'

test.use({ hasTouch: true })

async function keys(page: Page, ...names: readonly string[]): Promise<void> {
  for (const name of names) await tapKey(page, name)
}

/** Presses keys, the last of which must send this command. */
async function choose(player: Player, command: string, ...names: string[]): Promise<void> {
  await keys(player.page, ...names)
  answer(player.game, command)
  await player.ready()
}

test('the party and the bag work by arrows, and keep their place', async ({ page }) => {
  const game = adventureWith({ 'super-potion': 2, 'great-ball': 1 })
  game.edit((world) => {
    for (const species of [16, 19]) givePokemon(world, spawnWild(world, { species }))
    hurt(world, partyOf(world, trainerOf(world))[1], 3)
  })
  const player = await resumeGame(page, after(loadGame(game.save()), 'party'))
  await page.locator('.screen-party').waitFor()
  await choose(player, 'reorder', 'ArrowUp', 'Enter')
  await choose(player, 'lift-0', 'Enter')
  await choose(player, 'place-2', 'ArrowDown', 'Enter')
  await choose(player, 'list', 'Escape')
  await expect(button(page, /^Bulbasaur/)).toBeFocused()

  await player.press('member-0', 'next', 'nickname')
  await expect(page.getByRole('textbox')).toHaveValue('Pidgey')
  await player.press({ text: 'Pip' }, 'list', 'back')
  await button(page, 'Bag').click()
  await choose(player, 'bag')
  await page.locator('.screen-bag').waitFor()
  await keys(page, 'ArrowRight')
  await expect(page.locator('.item-details')).toContainText('Throw it in a wild battle.')
  await choose(player, 'super-potion', 'ArrowLeft', 'ArrowDown', 'Enter')
  await choose(player, 'give-1', 'ArrowDown', 'Enter')
  await expect(page.locator('.screen-news')).toContainText('Pip recovered 3 HP.')
  await expect(button(page, 'Super Potion x1')).toBeFocused()
  await player.expectSameGame()
})

test('a shop deals in any quantity, by keys or by touch, and adds up the visit', async ({
  page,
}) => {
  const player = await resumeGame(page, after(adventureWith({ nugget: 3 }), 'east'))
  await page.locator('.screen-shop').waitFor()
  await pause(page)
  await choose(player, 'poke-ball', 'Enter')
  await keys(page, 'ArrowRight', 'ArrowRight', 'Enter')
  after(player.game, 'poke-ball', 'poke-ball', 'poke-ball')
  await expect(page.locator('.screen-news')).toContainText('That makes 3, for $300 in all.')

  await button(page, 'Sell').tap()
  await choose(player, 'sell')
  await button(page, /^Nugget/).tap()
  await button(page, '10 more').tap()
  await pause(page)
  await button(page, 'Sell $6000').tap()
  after(player.game, 'sell-nugget', 'sell-nugget', 'sell-nugget')
  await expect(page.getByRole('region', { name: 'Receipt' })).toHaveText(
    'Bought Poké Ball x4 -$400Sold Nugget x3 +$6000This visit +$5600',
  )
  await player.expectSameGame()
})
