import { createGame, type Game, skipOpening } from 'tallgrass'
import { classicAfter, competentRoute, field } from './support/games.ts'
import { button, click, clickCell, surroundings } from './support/page.ts'
import { Player, placeOf, resumeGame } from './support/player.ts'
import { colorCount } from './support/probes.ts'
import { expect, test } from './support/test.ts'

function hasBadge(game: Game): boolean {
  return game.prompt().kind === 'map' && game.view().journal?.badges[0].earned === true
}

test('Adventure plays from the title to the first badge, and ends as it does in Node', async ({
  page,
}) => {
  await page.goto('./?seed=1')
  await click(page, 'Adventure')
  const player = new Player(page, createGame({ campaign: 'adventure', seed: 1 }))
  await player.rush(await competentRoute(player.game, hasBadge))
  await expect(page.getByRole('region', { name: 'Trainer' })).toContainText('1 of 4 badges')
  expect(await colorCount(page)).toBeGreaterThan(12)
  await player.expectSameGame()
})

test('a click on a tile walks there, and one in the fog only as far as is known', async ({
  page,
}) => {
  await resumeGame(page, classicAfter([], [{ ...field(101), properties: { sight: 4 } }]))
  await clickCell(page, -8, 0)
  await expect(surroundings(page)).toContainText('Field, row 51, column 47.')
  await clickCell(page, 3, -2)
  await expect(surroundings(page)).toContainText('Field, row 49, column 50.')
})

test('the map screen walks to what has been found', async ({ page }) => {
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1 }))
  await resumeGame(page, game)
  await page.keyboard.press('KeyM')
  await expect(page.getByRole('dialog')).toContainText(game.view().journal?.goal ?? 'a goal')
  await button(page, 'Nearby').click()
  await button(page, 'Somewhere unexplored').click()
  await expect(surroundings(page)).not.toContainText(placeOf(game))
})
