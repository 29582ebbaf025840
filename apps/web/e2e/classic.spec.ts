import { createGame, type Game, hpOf, hurt, partyOf, trainerOf } from 'tallgrass'
import { classicAfter, firstChoice, TO_BATTLE } from './support/games.ts'
import { alert, button, click, dialogue, openFiles } from './support/page.ts'
import { Player, resumeGame } from './support/player.ts'
import { colorCount, hearSound, pictureOf } from './support/probes.ts'
import { expect, test } from './support/test.ts'

/** Weakens the wild Pokémon, then throws balls at it. */
function catcher(game: Game): string {
  const foe = game.view().battle?.sides[1].active
  const isWeak = foe && foe.hp <= foe.max * 0.4
  return isWeak && game.prompt().choices.some(({ id }) => id === 'ball')
    ? 'ball'
    : firstChoice(game)
}

test('Classic plays by keyboard through a catch, the shop and a change of area @webgl', async ({
  page,
}) => {
  await page.setViewportSize({ width: 960, height: 580 })
  await page.goto('./?seed=1')
  await expect(button(page, 'Story')).toBeFocused()
  await page.keyboard.press('ArrowDown')
  await expect(button(page, 'Classic')).toBeFocused()
  expect(await colorCount(page)).toBeGreaterThan(8)
  await page.keyboard.press('Enter')
  const player = new Player(page, createGame({ seed: 1 }))
  const { game } = player
  await player.press({ text: 'Ash' }, 'charmander')
  await expect(page.getByRole('region', { name: 'Controls' })).toContainText('Arrows')
  await hearSound(page)
  const map = await pictureOf(page)
  expect(Object.keys(map.colors).length).toBeGreaterThan(12)

  await player.press(...TO_BATTLE)
  await expect(page.getByRole('region', { name: 'Wild Pokémon' })).toContainText(/HP: \d+\/\d+/)
  const battle = await pictureOf(page)
  expect(Object.keys(battle.colors).filter((color) => !map.colors[color]).length).toBeGreaterThan(4)
  await click(page, 'Hint')
  await expect(button(page, 'Fight')).toContainText(/\d+% to win/)
  await expect(dialogue(page)).toContainText(/About \d+% to win, with Fight/)
  await expect(button(page, 'Fight')).toBeFocused()
  while (game.view().battle) await player.press(catcher(game))
  const panel = page.getByRole('region', { name: 'Trainer' })
  await expect(panel.getByRole('list', { name: 'Pokémon' }).getByRole('listitem')).toHaveCount(2)

  await player.press('south', 'south', 'store', 'potion')
  await expect(dialogue(page)).toContainText('You have $20')
  await page.keyboard.press('Escape')
  game.send('exit')
  await player.press('east', 'south', 'east')
  while (game.prompt().kind !== 'map') await player.press(firstChoice(game))
  await player.press('east')
  await expect(panel.getByRole('heading')).not.toHaveText('Clover Meadow')
  await player.expectSameGame()
})

test('a lost game and a game that is quit both lead to another', async ({ page }) => {
  const game = classicAfter([])
  game.edit((world) => {
    const trainer = trainerOf(world)
    hurt(world, trainer, hpOf(world, trainer) - 1)
    for (const pokemon of partyOf(world, trainer)) hurt(world, pokemon, 99)
  })
  await (await resumeGame(page, game)).press(...TO_BATTLE)
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await expect(button(page, 'Play again')).toBeFocused()
  await page.keyboard.press('Enter')
  await click(page, 'Call me Robin', 'Squirtle')
  await expect(page.getByRole('region', { name: 'Trainer' })).toContainText('Robin HP: 25/25')

  await click(page, 'Quit')
  await button(page.getByRole('dialog', { name: 'End this game?' }), 'Quit').click()
  await click(page, 'Title screen', 'Saves')
  await expect(page.getByRole('dialog').getByRole('group')).toHaveText([/finished/, /finished/])
  await expect(button(page, 'Continue')).toHaveCount(0)
})

test('bad names and a broken area file are refused, and lose nothing', async ({ page }) => {
  await page.goto('./?seed=1')
  await click(page, 'Classic')
  const name = page.getByRole('textbox', { name: 'Name' })
  await name.press('Enter')
  await expect(alert(page, 'cannot be empty')).toBeVisible()
  await name.fill('x'.repeat(25))
  await name.press('Enter')
  await expect(alert(page, 'the limit is 24')).toBeVisible()
  await expect(name).toHaveValue('x'.repeat(25))
  await name.clear()
  const player = new Player(page, createGame({ seed: 1 }))
  await player.press({ text: '<b>Ash</b>' })
  await page.keyboard.press('Digit9')
  await player.press('bulbasaur', 'east')
  await expect(page.getByRole('region', { name: 'Trainer' })).toContainText('<b>Ash</b> HP: 25/25')
  await expect(page.locator('b')).toHaveCount(0)

  await click(page, 'Menu', 'Save and go to title')
  await openFiles(page, { 'good.txt': 's n\nn f\n' })
  await expect(button(page, 'Classic')).toHaveAccessibleDescription(/good/i)
  await openFiles(page, { 'broken.txt': 's n n\nn ? f\n' })
  await expect(alert(page, /broken\.txt.*2.*3/)).toBeVisible()
  await expect(button(page, 'Classic')).toHaveAccessibleDescription(/good/i)
  const notice = await page.locator('.notice').last().boundingBox()
  const first = await button(page, 'Continue').boundingBox()
  // On a screen this low, notices stand beside the buttons.
  expect(first.x).toBeGreaterThan(notice.x + notice.width)
  await click(page, 'Dismiss', 'Continue')
  await player.expectSameGame()
})
