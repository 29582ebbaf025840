import { classicAfter, TO_BATTLE } from './support/games.ts'
import {
  button,
  click,
  dialogue,
  downloadBy,
  frames,
  openFiles,
  surroundings,
} from './support/page.ts'
import { placeOf, resumeGame } from './support/player.ts'
import { expect, test } from './support/test.ts'

const TO_16X = ['Speed 1x', 'Speed 2x', 'Speed 4x']
const PACING = Array.from({ length: 10 }, () => ['east', 'west']).flat()

test('a replay can be paused, stepped and sped up, and says where it stops matching', async ({
  page,
}) => {
  const commands = [...PACING, ...TO_BATTLE, 'run']
  const total = commands.length + 2
  const { game } = await resumeGame(page, classicAfter(commands))
  await click(page, 'Menu')
  const replay = await downloadBy(button(page, 'Export replay'))
  await click(page, 'Settings', 'Slow', 'Close', 'Menu', 'Save and go to title')

  await openFiles(page, { 'replay.json': replay })
  const bar = page.getByRole('region', { name: 'Replay' })
  await click(page, 'Pause')
  const position = async (): Promise<number> =>
    Number(/Command (\d+)/.exec(await bar.innerText())?.[1])
  const paused = await position()
  await page.waitForFunction(() => document.querySelector('[role=log]')?.textContent)
  await frames(page, 20)
  expect(await position()).toBe(paused)
  // The first press may only hurry what is still showing.
  await expect(async () => {
    await click(page, 'Step')
    expect(await position()).toBe(paused + 1)
  }).toPass()
  const place = await bar.boundingBox()
  await click(page, ...TO_16X, 'Play')
  await page.locator('.in-battle').waitFor()
  expect(await bar.boundingBox()).toEqual(place)
  await expect(bar).toContainText('The replay has ended.')
  await expect(surroundings(page)).toContainText(placeOf(game))
  await click(page, 'Restart')
  await expect(bar).toContainText(/Command \d of/)

  await click(page, 'Exit')
  const changed = JSON.parse(replay)
  changed.commands[2] = 'north'
  await openFiles(page, { 'replay.json': JSON.stringify(changed) })
  await click(page, ...TO_16X)
  await expect(dialogue(page)).toContainText(`The first difference is at command 3 of ${total}`)
  await expect(bar).toContainText(`Command 2 of ${total}`)
})
