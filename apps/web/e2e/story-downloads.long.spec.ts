// Story comes to the page in pieces: ahead of need, again after a failure, and all of it for offline play.
import { readdirSync, readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { createGame } from 'tallgrass'
import { findSpecies } from 'tallgrass/battle'
import { POKEDEX } from '../../../packages/campaigns/story/pokedex.ts'
import { alert, button, click, openFiles } from './support/page.ts'
import { Player } from './support/player.ts'
import { DIST } from './support/server.ts'
import { hostUnderSubPath } from './support/static-host.ts'
import { goTo, newStory, wayTo } from './support/story.ts'
import { expect, test } from './support/test.ts'

const PIECES = '**/campaign/files/*.json'
/** A guard against hangs, while the whole game is stored. */
const STORING = { timeout: 480_000 }

/** Answers the twin and the page by the choices' labels. */
async function choose(player: Player, ...labels: string[]): Promise<void> {
  for (const label of labels) {
    const { choices } = player.game.prompt()
    await player.rush([choices.find((choice) => choice.label === label)?.id ?? label])
  }
}

/** Plays the opening, once Story has been pressed. */
async function begin(page: Page): Promise<Player> {
  const player = new Player(page, createGame({ campaign: 'story', seed: 1 }))
  await choose(player, 'Normal', 'Call me Robin', 'Cyndaquil')
  return player
}

function meet(player: Player, type: string): Promise<void> {
  return player.rush(wayTo(player.game, type))
}

/** Through the door, the scene at the brook, and the first turn against the rival. */
async function reachFirstBattle(player: Player): Promise<void> {
  await meet(player, 'door')
  await meet(player, 'survey-post')
  await choose(player, 'A bridge', 'Plant your flag')
  expect(player.game.view().battle).toBeDefined()
  await choose(player, 'Tackle')
}

test('the first door, scene and battle need nothing that was not fetched ahead', async ({
  page,
}) => {
  const pending = new Set<unknown>()
  page.on('request', (request) => pending.add(request))
  page.on('requestfinished', (request) => pending.delete(request))
  await page.goto('./?seed=1')
  await click(page, 'Story')
  const player = await begin(page)
  await player.rush(wayTo(player.game, 'door').slice(0, 2))
  let quiet = 0
  const countQuiet = (): number => {
    quiet = pending.size === 0 ? quiet + 1 : 0
    return quiet
  }
  await expect.poll(countQuiet, { intervals: [500], ...STORING }).toBeGreaterThan(6)

  // From here the host answers only for Pokémon's sprites and for tunes, which hold nothing up.
  const unanswered: string[] = []
  await page.route(/\/(assets|campaign)\/.*(?<!\.txt)$/, (route) => {
    unanswered.push(route.request().url())
  })
  await reachFirstBattle(player)
  // The maps beyond Nether Plumb are asked for in their turn.
  expect(unanswered.filter((url) => !/campaign\/files\/.*json$/.test(url))).toEqual([])
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a failed download is tried again with a message, and loses nothing', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/)
  await page.route('**/assets/story-*.js', (route) => route.abort())
  await page.goto('./?seed=1')
  await click(page, 'Story')
  await expect(alert(page, 'could not be downloaded')).toBeVisible()
  await page.unrouteAll()

  await page.route(PIECES, (route) => route.fulfill({ status: 503 }))
  await Promise.all([page.waitForEvent('load'), click(page, 'Reload the page')])
  await click(page, 'Story')
  await expect(alert(page, 'HTTP 503')).toBeVisible()
  await page.unrouteAll()
  await click(page, 'Try again')
  const player = await begin(page)

  // The rest of the story is first needed beyond the door.
  await page.route(PIECES, (route) => route.abort())
  const leaving = meet(player, 'door')
  await expect(alert(page, 'Trying again')).toBeVisible()
  await page.unrouteAll()
  await leaving
  await expect(page.getByRole('alert')).toHaveCount(0)
  await player.expectSameGame()
})

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('Story is stored once it is played, and all of it by the time that the page says so', async ({
    page,
    server,
    expectedErrors,
  }) => {
    const host = await hostUnderSubPath(server.url)
    try {
      await page.goto(`${host.url}?seed=1`)
      const ready = page.getByText('Ready to play offline')
      await expect(ready).toBeVisible(STORING)
      const countKept = async () => (await (await caches.open('tallgrass-sprites')).keys()).length
      expect(await page.evaluate(countKept)).toBeLessThan(20)
      await click(page, 'Story')
      await expect(ready).toBeHidden()
      await expect(ready).toBeVisible(STORING)
    } finally {
      host.stop()
    }
    expectedErrors.push(/fetching the script/)
    await page.reload()

    const { urls } = JSON.parse(readFileSync(`${DIST}web/campaign/story.json`, 'utf8'))
    const assets = readdirSync(`${DIST}web/assets`).filter((name) => !name.startsWith('inspector-'))
    const sprites = POKEDEX.map((name) => findSpecies(name).number).flatMap((number) =>
      [`front/${number}.gif`, `back/${number}.gif`, `small/${number}.png`].map(
        (path) => `sprites/${path}`,
      ),
    )
    const lacking = await page.evaluate(
      async (all) => {
        const answers = await Promise.all(all.map((url) => fetch(url).catch(() => undefined)))
        return all.filter((_, at) => !answers[at]?.ok)
      },
      [...urls, ...assets.map((name) => `assets/${name}`), ...sprites] as string[],
    )
    expect([sprites.length, lacking]).toEqual([750, []])

    await click(page, 'Story')
    await reachFirstBattle(await begin(page))
    await page.reload()
    await button(page, 'Continue').waitFor()
    const later = goTo(newStory(), 'cinderford')
    await openFiles(page, { 'save.json': later.save() })
    await new Player(page, later).expectSameGame()
  })
})
