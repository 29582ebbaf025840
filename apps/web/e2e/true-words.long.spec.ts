import { writeFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { classicAfter } from './support/games.ts'
import {
  alert,
  button,
  click,
  dropFiles,
  type Files,
  openFiles,
  surroundings,
  tapKey,
  useSettings,
} from './support/page.ts'
import { resumeGame } from './support/player.ts'
import { serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

/** A corridor with a start, and an exit with these properties. Only Adventure has exits. */
function corridor(properties: Record<string, string>): string {
  const list = Object.entries(properties).map(([name, value]) => ({ name, type: 'string', value }))
  const objects = [
    { id: 1, type: 'start', x: 8, y: 8, point: true },
    { id: 2, type: 'exit', x: 40, y: 8, point: true, properties: list },
  ]
  const size = { width: 4, height: 1, tilewidth: 16, tileheight: 16 }
  const layers = [{ type: 'objectgroup', name: 'Things', objects }]
  const rest = {
    tilesets: [],
    layers,
    properties: [{ name: 'scatter', type: 'bool', value: false }],
  }
  return JSON.stringify({ type: 'map', orientation: 'orthogonal', ...size, ...rest })
}

async function openTitle(page: Page, url = './'): Promise<void> {
  await page.goto(url)
  await button(page, 'Classic').waitFor()
}

async function reachTheMap(page: Page): Promise<void> {
  await click(page, 'Call me Robin', 'Generation 1', 'Charmander')
  await button(page, 'East').waitFor()
}

async function openPaste(page: Page): Promise<Locator> {
  await button(page.getByRole('group', { name: 'Player 1' }), 'Import or export').click()
  return page.getByRole('textbox', { name: 'paste format' })
}

test('each button says that it will play an opened map, which keeps its exits', async ({
  page,
}) => {
  await openTitle(page)
  await dropFiles(page, {
    'hall.tmj': corridor({ to: 'millbrook' }),
    'maps.tiled-project': '{"folders":["."]}',
  })
  for (const mode of ['Classic', 'Adventure']) {
    await expect(button(page, mode)).toHaveAccessibleDescription('Play hall')
  }
  await expect(button(page, 'Battle')).toHaveAccessibleDescription(/teams/)
  await expect(button(page, 'Adventure')).toBeFocused()
  await expect(alert(page, 'cannot be left')).toHaveCount(0)
  await click(page, 'Adventure')
  await reachTheMap(page)
  await expect(page.getByRole('region', { name: 'Trainer' })).not.toContainText('0/0')
  await click(page, 'East')
  await expect(surroundings(page)).toContainText('column 2')
  await click(page, 'East')
  await expect(surroundings(page)).toContainText('Millbrook')

  await click(page, 'Menu', 'Save and go to title', 'Classic')
  await expect(alert(page, /"exit"/)).toBeVisible()
})

test('what is wrong with a map is said on opening it, and not over the game', async ({ page }) => {
  await openTitle(page)
  await dropFiles(page, { 'hall.tmj': corridor({}) })
  await expect(alert(page, /Ready to play.*lacks the property "to"/s)).toBeVisible()
  await dropFiles(page, { 'lane.txt': 's n n' })
  await expect(alert(page, /Ready to play: lane.*cannot be left/s)).toBeVisible()
  await click(page, 'Classic')
  await button(page, 'Call me Robin').waitFor()
  await expect(alert(page, /./)).toHaveCount(0)
})

test('Play again keeps the map of the game that ended', async ({ page }) => {
  await openTitle(page)
  await dropFiles(page, { 'lane.txt': 's n f' })
  await expect(button(page, 'Classic')).toHaveAccessibleDescription('Play lane')
  await click(page, 'Classic', 'Call me Robin', 'Squirtle', 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()
  await dropFiles(page, { 'other.txt': 's f' })
  await expect(button(page, 'Classic')).toHaveAccessibleDescription('Play other')
  await click(page, 'Continue', 'Quit')
  await button(page.getByRole('dialog'), 'Quit').press('Enter')
  await click(page, 'Play again', 'Call me Robin', 'Squirtle')
  await expect(surroundings(page)).toContainText('lane, row 1')
})

test('a served map starts on the campaign that it was served for', async ({ page }, info) => {
  writeFileSync(info.outputPath('hall.tmj'), corridor({ to: 'millbrook' }))
  const server = await serve('--campaign', 'adventure', '--area', info.outputPath('hall.tmj'))
  try {
    await openTitle(page, server.url)
    await expect(button(page, 'Adventure')).toBeFocused()
    await expect(button(page, 'Adventure')).toHaveAccessibleDescription('Play hall')
    await click(page, 'Classic')
    await expect(alert(page, /"exit"/)).toBeVisible()
    await page.close()
  } finally {
    await server.stop()
  }
})

test('a file that cannot be opened is refused as what it is', async ({ page }) => {
  await openTitle(page)
  const save = classicAfter([]).save()
  const refusals: [Files, RegExp][] = [
    [{ 'a.json': save, 'b.json': save }, /a.json is a save. Open each save or replay by itself/],
    [{ 'empty.txt': '' }, /empty.txt: it is empty/],
    [{ 'names.txt': 'Pikachu\nCharizard\nEevee\nSnorlax\n' }, /this is a team.*Import or export/],
    [{ 'link.txt': 'https://pokepast.es/0123456789abcdef' }, /this is a link/],
    [{ 'photo.png': Buffer.from('89504e470d0a1a0a', 'hex') }, /this is a picture/],
  ]
  for (const [files, refusal] of refusals) {
    await openFiles(page, files)
    await expect(alert(page, refusal)).toBeVisible()
  }
  await click(page, 'Battle')
  const paste = await openPaste(page)
  const pastes = { 'https://pokepast.es/0123': 'a link', [save]: 'a save', 's n f': 'an area' }
  for (const [text, kind] of Object.entries(pastes)) {
    await paste.fill(text)
    await click(page, 'Import')
    await expect(alert(page, `this is ${kind}, not a team`)).toBeVisible()
  }
})

test('an exported team is whole, says what will not fight, and pins no level', async ({ page }) => {
  await openTitle(page)
  await click(page, 'Battle', 'Mainline')
  const team = ['Pikachu\nLevel: 61', 'Lapras', 'Onix', 'Eevee']
    .map((member) => `${member}\n- Toxic\n- Double-Edge\n- Protect\n- Rest\n`)
    .join('\n')
  await (await openPaste(page)).fill(team)
  await click(page, 'Import', 'Arena', '3')
  await expect(await openPaste(page)).toHaveValue(team)
  await expect(page.getByRole('dialog')).toContainText('A team size of 3 leaves out Eevee.')
  await click(page, 'Import', 'Mainline')
  await page.getByRole('textbox', { name: 'Level' }).fill('20')
  await expect(button(page, /^Player 1, place 1/)).toContainText('61')
  await expect(button(page, /^Player 1, place 2/)).not.toContainText('50')
})

test('a search says what it found, and guesses at nothing', async ({ page }) => {
  await openTitle(page)
  await click(page, 'Battle', 'Mainline', /^Player 1, place 1/)
  const verdicts = {
    ピカチュウ: /^No Pokémon is called "ピカチュウ". Try/,
    '!!!': /^No Pokémon is called "!!!". Try/,
    electr: /^\d+ found. These are the first 24.$/,
    water: /^\d+ found/,
  }
  for (const [text, verdict] of Object.entries(verdicts)) {
    await page.getByRole('textbox', { name: 'Name or number' }).fill(text)
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(verdict)
  }
})

test('a key that shows as bound works, and Esc cancels', async ({ page }) => {
  await useSettings(page, { keys: { west: ['ArrowLeft', 'ControlLeft'] } })
  await resumeGame(page, classicAfter([]))
  await click(page, 'Menu', 'Settings')
  await button(page, 'Left, key 2: None').waitFor()
  await click(page, 'Right, key 2: D')
  await tapKey(page, 'Escape')
  await click(page, 'Right, key 2: D')
  for (const key of ['Control', 'Alt', 'Meta', 'Control+KeyJ']) {
    await page.keyboard.press(key)
    await button(page, 'Right, key 2: Not that key').waitFor()
  }
  await tapKey(page, 'NumpadEnter')
  await button(page, 'Right, key 2: Numpad Enter').waitFor()
  await click(page, 'Close')
  await tapKey(page, 'NumpadEnter')
  await expect(surroundings(page)).toContainText('row 3, column 2.')
})
