import type { Page } from '@playwright/test'
import { decode } from 'fast-png'
import { type Files, manifest, writeFolder } from './support/folder.ts'
import { button, click, dialogue, surroundings } from './support/page.ts'
import { beep, block, PAGEANT, PAINT, painted } from './support/pageant.ts'
import { type Server, serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

let server: Server
test.afterEach(async ({ page }) => {
  await page.close()
  await server.stop()
})

async function play(page: Page, files: Files): Promise<string> {
  const folder = writeFolder(test.info().outputPath('game'), files)
  server = await serve('--campaign', folder)
  await page.goto(server.url)
  await click(page, 'Pageant', 'Call me Robin', 'Eevee')
  await expect(button(page, 'East')).toBeVisible()
  return folder
}

/** Clicks the first pixel of a colour, from the top left. */
async function clickOn(page: Page, color: readonly number[]): Promise<void> {
  const { data, channels, width } = decode(await page.screenshot())
  const first =
    data.findIndex(
      (_, at) => at % channels === 0 && color.every((value, part) => data[at + part] === value),
    ) / channels
  await page.mouse.click((first % width) + 4, Math.floor(first / width) + 4)
}

test('a click on a building goes in, and one behind a counter talks', async ({ page }) => {
  await play(page, {
    ...PAGEANT,
    'story/main.ink': '=== hello\nWhat will it be?\n-> END',
    'maps/town.map': '.......\n.......\n....d..\n.@.....\n[d] door\nbuilding: kiln\nto: shop',
    'maps/shop.map':
      'theme: shop\nXXXXX\nX.c.X\nX|||X\nX...X\nX@.dX\n[c] scene\nsprite: pad\nknot: hello\n[d] door\nto: town',
  })
  await expect.poll(() => painted(page)).toContain('kiln')
  await clickOn(page, PAINT.kiln)
  await expect(surroundings(page)).toContainText(/^shop/i)
  await expect.poll(() => painted(page)).toContain('pad')
  await clickOn(page, PAINT.pad)
  await expect(dialogue(page)).toContainText('What will it be?')
})

test('play goes on when no picture or sound loads', async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/)
  await page.route(/campaign\/files\/.*\.(png|wav)$/, (route) => route.fulfill({ status: 404 }))
  await play(page, PAGEANT)
  expect(await painted(page)).toEqual([])
  await click(page, 'East', 'East', 'Yes')
  await expect(dialogue(page)).toContainText('Clay by Ann')
})

test('a pad lies under whoever stands on it, and a scene that is edited goes on over its map', async ({
  page,
}) => {
  const small = { ...PAGEANT, 'art/hero.3x4.png': block(18, 24, PAINT.hero) }
  const folder = await play(page, small)
  await click(page, 'East', 'East')
  await expect(dialogue(page)).toContainText('Too bright?')
  writeFolder(folder, {
    'story/main.ink': '=== pad\n-> END\n=== pageant\nPotter: Better?\n* [Much]\n- -> END',
  })
  await click(page, 'Much')
  await expect.poll(() => painted(page)).toEqual(['hero', 'kiln', 'lava', 'pad'])
})

test("a Tiled map shows its own tiles, and a terrain's picture where it changes", async ({
  page,
}) => {
  const object = (id: number, type: string, x: number, more = {}) => ({
    id,
    type,
    x: x * 16 + 8,
    y: 24,
    point: true,
    ...more,
  })
  const map = {
    ...{
      type: 'map',
      orientation: 'orthogonal',
      width: 5,
      height: 3,
      tilewidth: 16,
      tileheight: 16,
    },
    tilesets: [{ firstgid: 1, name: 'floor', image: 'floor.png', tilewidth: 16, tileheight: 16 }],
    layers: [
      { type: 'tilelayer', name: 'ground', width: 5, height: 3, data: new Array(15).fill(1) },
      {
        type: 'objectgroup',
        name: 'sites',
        objects: [
          object(1, 'start', 0),
          object(2, 'scene', 1, { properties: [{ name: 'knot', type: 'string', value: 'melt' }] }),
          object(3, 'anchor', 3, { name: 'vent' }),
          object(4, 'anchor', 4, { name: 'pool' }),
        ],
      },
    ],
  }
  await play(page, {
    'game.ts': manifest('pageant', 'Pageant'),
    'maps/town.tmj': JSON.stringify(map),
    'maps/floor.png': block(16, 16, PAINT.kiln),
    'story/main.ink':
      '=== melt\n~ setTerrain("vent", "lava")\n~ setTerrain("pool", "water")\n-> END',
    'encounters/lava.ts': PAGEANT['encounters/lava.ts'],
    'art/lava.png': PAGEANT['art/lava.png'],
  })
  await expect.poll(() => painted(page)).toEqual(['kiln'])
  await click(page, 'East')
  await expect.poll(() => painted(page)).toEqual(['kiln', 'lava'])
})

test('a plug-in brings its own sheet and sound', async ({ page }) => {
  const folder = writeFolder(test.info().outputPath('gong'), {
    'monk.png': block(48, 64, PAINT.hero),
    'gong.wav': beep(),
    'hall.txt': 's g f\n',
    'gong.ts': `import { defineEncounter, direct } from 'tallgrass/campaign'
import gong from './gong.wav'
import monk from './monk.png'
export default defineEncounter({
  id: 'gong', letter: 'g', sprite: 'gong-keeper',
  art: { 'gong-keeper': { url: monk, columns: 3, rows: 4 } },
  sounds: { gong },
  system({ world, ask }) {
    direct.sound(world, 'gong')
    ask('Again?', { yes: 'Strike it' })
  },
})`,
  })
  server = await serve('--plugin', `${folder}/gong.ts`, '--area', `${folder}/hall.txt`)
  await page.goto(server.url)
  await click(page, 'Classic', 'Call me Robin', 'Squirtle', 'East')
  await expect.poll(() => painted(page)).toEqual(['hero'])
  // No built-in sound lasts just half a second.
  const lengths = () =>
    page.evaluate(() =>
      (Howler as unknown as { _howls: Howl[] })._howls.map((howl) => howl.duration()),
    )
  await expect.poll(lengths).toContain(0.5)
})
