import { readFileSync } from 'node:fs'
import { chromium, type Page } from '@playwright/test'
import { group, importPaste, openPaste } from 'release/apps/web/e2e/support/builder.ts'
import { button, click, downloadBy, frames, openFiles } from 'release/apps/web/e2e/support/page.ts'
import { loadGame } from 'tallgrass'
import { dumpStorage } from '../../packages/tallgrass/src/releases/browser-storage.ts'
import { frozenPath, readFrozen } from '../../packages/tallgrass/src/releases/frozen.ts'
import { stateOf } from '../../packages/tallgrass/src/releases/observe.ts'
import { findBrowser } from '../browser.js'
import { CHECKOUT, freezeFile, freezeJson, RELEASE } from './release.ts'

/** The page's only URL parameter. */
const QUERY = '?seed=7'
const TEAMS = {
  mine: 'Sparky (Raichu)\nLevel: 61\n- Thunderbolt\n- Quick Attack\n\nLapras\n- Ice Beam\n- Surf\n\nMr. Mime\n- Psychic',
  theirs: 'Onix\n- Rock Slide\n\nフシギ (Ivysaur)\nLevel: 100\n- Razor Leaf',
}

async function leave(page: Page): Promise<void> {
  await click(page, 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()
}

async function startClassic(page: Page, name: string): Promise<void> {
  await click(page, 'Classic')
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await page.keyboard.press('Enter')
  await click(page, 'Squirtle')
}

async function changeSettings(page: Page): Promise<void> {
  await click(page, 'Settings')
  await page.getByRole('slider', { name: 'Music' }).fill('20')
  await page.getByRole('slider', { name: 'Effects' }).fill('40')
  await button(group(page, 'Mute'), 'On').click()
  await button(group(page, 'Reduced motion'), 'On').click()
  await click(page, 'Fastest', 'Moves on')
  await button(page, /^Right, key 2/).click()
  await button(page, 'Right, key 2: Press a key').waitFor()
  // It listens for the key from the next frames on.
  await frames(page, 10)
  await page.keyboard.press('KeyL')
  await click(page, 'Close')
}

async function playBattle(page: Page): Promise<void> {
  await click(page, 'Battle', 'Mainline', 'Easy')
  await page.getByRole('textbox', { name: 'Level' }).fill('42')
  for (const [side, file] of [
    ['Player 1', 'mine'],
    ['Rival', 'theirs'],
  ] as const) {
    await importPaste(page, side, TEAMS[file])
    await openPaste(page, side)
    freezeFile(`teams/${file}.txt`, await downloadBy(button(page, 'Save as file')))
    await click(page, 'Close')
  }
  await button(group(page, 'Team size'), '6').click()
  await button(page, /^Player 1, place 5/).click()
  await click(page, 'Grass', 'Ivysaur', 'Start battle', 'Quick Attack')
  await button(page, 'Forfeit').waitFor()
  await leave(page)
}

async function playGames(page: Page): Promise<void> {
  await startClassic(page, 'Quitter')
  await click(page, 'Quit')
  await button(page.getByRole('dialog'), 'Quit').click()
  await button(page.getByRole('region', { name: 'Game over' }), /title/i).click()

  await startClassic(page, 'Zoë')
  await click(page, 'East')
  await leave(page)

  const read = (file: string) => [file, readFileSync(frozenPath(RELEASE, 'areas', file))]
  await openFiles(page, Object.fromEntries(['garden.tmx', 'garden.png'].map(read)))
  await button(page, 'Use the built-in areas').waitFor()
  await startClassic(page, 'Gardener')
  await click(page, 'East', 'North')
  await leave(page)

  const { save } = readFrozen<{ save: string }>(RELEASE, 'late-adventure.json.br')
  await openFiles(page, { 'save.json': save })
  await click(page, 'Party', 'Back')
  await leave(page)
}

/** Each listed game, newest first, as the release opens its export. */
async function listedGames(page: Page): Promise<object[]> {
  await click(page, 'Saves')
  const exports = button(page.getByRole('dialog'), 'Export')
  await exports.first().waitFor()
  const games = []
  for (const trigger of await exports.all()) {
    const game = loadGame(await downloadBy(trigger))
    games.push({ prompt: game.prompt(), state: stateOf(game) })
  }
  return games
}

export async function freeze(): Promise<void> {
  const executablePath = await findBrowser()
  // The release's helper serves the build in the current folder.
  process.chdir(CHECKOUT)
  const server = await (await import('release/apps/web/e2e/support/server.ts')).serve()
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-webgl'],
  })
  try {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 } })
    await page.goto(server.url + QUERY)
    await changeSettings(page)
    await playBattle(page)
    await playGames(page)
    const games = await listedGames(page)
    freezeJson('browser.json.br', { query: QUERY, storage: await dumpStorage(page), games })
  } finally {
    await browser.close()
    await server.stop()
  }
}
