import type { Page } from '@playwright/test'
import { decode } from 'fast-png'
import { createGame, type Game } from 'tallgrass'
import { alert, button, click, openFiles, tapKey } from './support/page.ts'
import { Player } from './support/player.ts'
import { serve } from './support/server.ts'
import { HALVES, hostSprites, type SpriteHost } from './support/sprite-host.ts'
import { test as base, expect } from './support/test.ts'

const test = base.extend<{ host: SpriteHost & { game: string } }>({
  host: async ({ expectedErrors }, use) => {
    expectedErrors.push(/\/copy\/sprites\//)
    const host = await hostSprites()
    const server = await serve('--sprite-source', host.url)
    await use({ ...host, game: server.url })
    host.stop()
    await server.stop()
  },
})

// On a smaller screen a battle folds its notices behind a button.
test.use({ viewport: { width: 800, height: 500 } })

function duel(): Game {
  const sides = ['Sprigatito', 'Chespin'].map((species, side) => ({
    name: species,
    strategy: side === 0 ? 'human' : 'normal',
    team: [{ species, level: 50, moves: ['Tackle'] }],
  }))
  return createGame({ campaign: 'duel', seed: 3, options: { rules: 'mainline', sides } })
}

async function openDuel(page: Page, url: string): Promise<Player> {
  const player = new Player(page, duel())
  await page.goto(url)
  await openFiles(page, { 'duel.json': player.game.save() })
  await player.ready()
  return player
}

/** The host's colours that the stage shows, from left to right. */
async function halvesShown(page: Page): Promise<string[]> {
  const { data, width, channels } = decode(await page.screenshot({ style: '#app { opacity: 0 }' }))
  const columns = new Array<string>(width)
  for (let at = 0; at < data.length; at += channels) {
    for (const [half, [red, green, blue]] of Object.entries(HALVES)) {
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue)
        columns[(at / channels) % width] = half
    }
  }
  return columns.filter(Boolean).filter((half, at, all) => half !== all[at - 1])
}

/** The near side is the front mirrored. */
const BOTH_SIDES = ['right', 'left', 'right']

test('sprites are fetched only on consent, hold nothing up, and are kept', async ({
  page,
  host,
}) => {
  const player = await openDuel(page, host.game)
  await expect(alert(page, new URL(host.url).host)).toBeVisible()
  await player.press('move-0')
  expect(host.requests).toEqual([])

  await expect(async () => {
    await tapKey(page, 'ArrowUp')
    await expect(page.locator('.notice :focus')).toBeVisible({ timeout: 100 })
  }).toPass({ intervals: [0] })
  if (await button(page, 'Dismiss').evaluate((it) => it.matches(':focus')))
    await tapKey(page, 'ArrowLeft')
  await tapKey(page, 'Enter')
  await expect.poll(() => host.requests).toContain('/copy/sprites/pokemon/back/906.png')
  await player.press('move-0')
  expect(await halvesShown(page)).toEqual([])

  host.answer()
  await expect.poll(() => halvesShown(page)).toEqual(BOTH_SIDES)
  host.stop()
  await openDuel(page, host.game)
  await expect.poll(() => halvesShown(page)).toEqual(BOTH_SIDES)
})

test('an offer that was dismissed is not made again, and the setting still works', async ({
  page,
  host,
}) => {
  host.answer()
  await openDuel(page, host.game)
  await click(page, 'Dismiss')
  await openDuel(page, host.game)
  await click(page, 'Menu', 'Settings')
  await expect(alert(page, 'sprites')).toHaveCount(0)
  expect(host.requests).toEqual([])
  await button(page.getByRole('group', { name: 'Fetch sprites' }), 'On').click()
  await expect.poll(() => host.requests).toContain('/copy/sprites/pokemon/650.png')
})
