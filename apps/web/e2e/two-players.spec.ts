import type { Page } from '@playwright/test'
import { answer, createGame, type Game } from 'tallgrass'
import { button, click, dialogue, pause, stopClock } from './support/page.ts'
import { resumeGame } from './support/player.ts'
import { expect, test } from './support/test.ts'

/** The same team on both sides, so that a remembered cursor would give a choice away. */
function mirrorMatch(commands: readonly string[] = []): Game {
  const team = ['Silvally', 'Snorlax', 'Gengar'].map((species) => ({
    species,
    level: 5,
    moves: ['Explosion', 'Tackle'],
  }))
  const sides = ['Player 1', 'Player 2'].map((name) => ({ name, strategy: 'human', team }))
  const game = createGame({ campaign: 'duel', seed: 3, options: { rules: 'mainline', sides } })
  for (const command of commands) answer(game, command)
  return game
}

/** All that is shown, logged or focused, and then where the cursor would start. */
async function look(page: Page): Promise<unknown> {
  const focused = (): Promise<string | null> => page.locator(':focus').getAttribute('aria-label')
  // The mouse still lies where the first player clicked, and may light up a button.
  const colours = await page
    .locator('main button')
    .evaluateAll((buttons) => buttons.map((each) => getComputedStyle(each).backgroundColor))
  const seen = [await page.getByRole('main').innerHTML(), colours, await focused()]
  await page.keyboard.press('ArrowDown')
  return [...seen, await focused()]
}

test("the second player's pages are the same whatever the first has chosen", async ({ page }) => {
  const seen: unknown[] = []
  for (const choices of [['Tackle'], ['Switch', /^Gengar/], ['Forfeit', 'Fight on', 'Explosion']]) {
    await resumeGame(page, mirrorMatch())
    await click(page, ...choices)
    await expect(button(page, 'Ready')).toBeFocused()
    const pages = [await look(page)]
    for (const [name, next] of Object.entries({ Ready: 'Switch', Switch: 'Back' })) {
      await click(page, name)
      await button(page, next).waitFor()
      pages.push(await look(page))
    }
    seen.push(pages)
  }
  expect(seen.slice(1)).toEqual([seen[0], seen[0]])
})

test('after a double knockout both replacements are chosen unseen', async ({ page }) => {
  // Four turns of Tackle leave each weak enough to fall to the other's Explosion.
  const turns = [...Array(4).fill('move-1'), 'move-0'].flatMap((move) => [move, 'ready', move])
  const seen: unknown[] = []
  for (const name of ['Snorlax', 'Gengar']) {
    await resumeGame(page, mirrorMatch(turns))
    await click(page, new RegExp(`^${name}`))
    await expect(dialogue(page)).toContainText('Who will Player 2 send out?')
    seen.push(await look(page))
    await click(page, /^Snorlax/)
    await expect(page.getByRole('region', { name: "Player 1's Pokémon" })).toContainText(name)
  }
  expect(seen[1]).toEqual(seen[0])
})

test("the second player's hint is the same whatever the first has chosen", async ({ page }) => {
  const seen: unknown[] = []
  for (const first of ['move-0', 'move-1']) {
    await resumeGame(page, mirrorMatch([first, 'ready']))
    await click(page, 'Hint')
    await expect(dialogue(page)).toContainText('% to win')
    seen.push(await page.locator('[data-menu]').innerText())
  }
  expect(seen[1]).toEqual(seen[0])
})

test("a refusal never tells which digit was the first player's", async ({ page }) => {
  await resumeGame(page, mirrorMatch())
  await stopClock(page)
  await pause(page)
  await page.keyboard.press('Digit2')
  await button(page, 'Ready').press('Enter')
  await button(page, 'Tackle').waitFor()
  await page.keyboard.press('Digit2')
  await expect(dialogue(page)).toContainText('used Tackle')
})
