import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { answer, type Command, createGame } from 'tallgrass'
import { readHistory } from '../../../packages/engine/src/replay/history.ts'
import { button, pause, tapKey } from './support/page.ts'
import { Player } from './support/player.ts'
import { DIST } from './support/server.ts'
import { expect, test } from './support/test.ts'

const ROUTE = 'packages/campaigns/story/route.txt'
const DIGITS = 9
const MOST_TABS = 80

/**
 * What a bot sends from a new game to the first badge. It keeps to its starter,
 * since the page opens the box in a view of its own, which a bot's commands do not fit.
 */
function commandsToBadge(folder: string): Command[] {
  const [route, file] = [`${folder}/route.txt`, `${folder}/badge.json`]
  const legs = readFileSync(ROUTE, 'utf8').split(/^(?=until )/m)
  const wanted = legs.slice(0, legs.findIndex((leg) => leg.startsWith('until hasBadge')) + 1)
  mkdirSync(folder, { recursive: true })
  writeFileSync(route, wanted.join(''))
  const flags = ['--campaign', 'story', '--policy', 'starter', '--route', route, '--seed', '1']
  execFileSync(process.execPath, [`${DIST}cli.js`, 'autoplay', ...flags, '--save', file])
  return readHistory(JSON.parse(readFileSync(file, 'utf8')).history).map(({ command }) => command)
}

/** For a choice that has no digit, or whose digit a text box would take. */
async function tabTo(player: Player, id: string): Promise<void> {
  const { page } = player
  const focused = page.locator(`[data-choice="${id}"]:focus`)
  await player.ready()
  for (let tabs = 0; tabs < MOST_TABS && (await focused.count()) === 0; tabs++)
    await page.keyboard.press('Tab')
  await expect(focused).toHaveCount(1)
  await pause(page)
  await tapKey(page, 'Enter')
  answer(player.game, id)
}

test('Story plays from the title to the first badge by keyboard, and ends as it does in Node', async ({
  page,
}, info) => {
  test.slow()
  const commands = commandsToBadge(info.outputDir)
  await page.goto('./?seed=1')
  await expect(button(page, 'Story')).toBeFocused()
  await tapKey(page, 'Enter')
  const player = new Player(page, createGame({ campaign: 'story', seed: 1 }))
  for (const command of commands) {
    const { choices, input } = player.game.prompt()
    if (!input && choices.findIndex(({ id }) => id === command) < DIGITS)
      await player.press(command)
    else await tabTo(player, `${command}`)
  }
  await expect(page.getByRole('region', { name: 'Trainer' })).toContainText(/1 of \d badges/)
  await player.expectSameGame()
})
