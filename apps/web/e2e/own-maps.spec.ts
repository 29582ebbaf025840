import type { Page } from '@playwright/test'
import {
  alert,
  button,
  click,
  dropFiles,
  type Files,
  openFiles,
  surroundings,
  tapKey,
} from './support/page.ts'
import { pictureOf } from './support/probes.ts'
import { expect, test } from './support/test.ts'

const SIZE = 80
const START = 40
/** Neither colour is in the game's palette. */
const FLOOR = 'c81ec8'
const STRIPE = '0af0dc'
/** Off the screen at the start. */
const STRIPE_COLUMN = START + 24

async function tilesetImage(page: Page): Promise<Buffer> {
  const url = await page.evaluate(
    (colors) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 16 })
      const context = canvas.getContext('2d') as CanvasRenderingContext2D
      colors.forEach((color, index) => {
        context.fillStyle = `#${color}`
        context.fillRect(index * 16, 0, 16, 16)
      })
      return canvas.toDataURL()
    },
    [FLOOR, STRIPE],
  )
  return Buffer.from(url.split(',')[1], 'base64')
}

function tiledFiles(): Files {
  const tiles = Array.from({ length: SIZE * SIZE }, (_, i) => (i % SIZE === STRIPE_COLUMN ? 2 : 1))
  return {
    'hall.tmx': `<map orientation="orthogonal" width="${SIZE}" height="${SIZE}" tilewidth="16" tileheight="16">
      <tileset firstgid="1" source="sets/floor.tsx"/>
      <layer name="Floor" width="${SIZE}" height="${SIZE}"><data encoding="csv">${tiles}</data></layer>
      <objectgroup name="Things"><object id="1" class="start" x="${START * 16}" y="${START * 16}" width="16" height="16"/></objectgroup>
    </map>`,
    'floor.tsx': `<tileset name="floor" tilewidth="16" tileheight="16" tilecount="2" columns="2">
      <image source="floor.png" width="32" height="16"/>
    </tileset>`,
  }
}

async function startPlaying(page: Page): Promise<void> {
  await click(page, 'Classic', 'Call me Robin', 'Squirtle')
  await button(page, 'East').waitFor()
}

test('letter grids can be dropped or opened, and are played in order', async ({ page }) => {
  await page.goto('./')
  await button(page, 'Classic').waitFor()
  await dropFiles(page, { 'lane-10.txt': 'n\ns\nf\n', 'lane-2.txt': 'S,F\r\n' })
  await expect(button(page, 'Classic')).toHaveAccessibleDescription(/lane.2, lane.10/i)
  await startPlaying(page)
  await click(page, 'East')
  await expect(surroundings(page)).toContainText(/lane.10, row 2, column 1/i)

  // The save carries its areas.
  await click(page, 'Menu', 'Save and go to title')
  await button(page, 'Continue').waitFor()
  await page.reload()
  await click(page, 'Continue', 'South')
  await expect(surroundings(page)).toContainText(/lane.2, row 1, column 1/i)
})

test('a drawn map can be dropped, unless it needs its folder', async ({ page }) => {
  await page.goto('./')
  await button(page, 'Classic').waitFor()
  const pier = 'name: The Pier\n\nTTTTT\nT@.aT\nT~~~T\n\n'
  await dropFiles(page, { 'pier.map': `${pier}[a] door\nto: town` })
  await expect(alert(page, "needs its campaign's folder")).toBeVisible()
  await dropFiles(page, { 'pier.map': `${pier}[a] finish` })
  await expect(button(page, 'Classic')).toHaveAccessibleDescription(/The Pier/)
  await click(page, 'Classic', 'Call me Robin', 'Squirtle')
  await expect(surroundings(page)).toContainText(/The Pier, row 2, column 2/i)
})

test('a Tiled map opens among the other files of its folder', async ({ page }) => {
  await page.goto('./')
  await button(page, 'Classic').waitFor()
  const files = tiledFiles()
  const folder = {
    ...files,
    'floor.tsx': String(files['floor.tsx']).replace('floor.png', 'forêt.png'.normalize('NFC')),
    ['forêt.png'.normalize('NFD')]: await tilesetImage(page),
    'game.tiled-project': '{ "folders": ["."] }',
    '.DS_Store': '\0\0\0\x01Bud1',
    LICENSE: 'These tiles are free to use.',
  }
  await dropFiles(page, folder)
  await expect(button(page, 'Classic')).toHaveAccessibleDescription(/hall/i)
  await expect(alert(page, 'Left out: LICENSE')).not.toContainText(/missing|project|DS_Store/)

  await dropFiles(page, { ...folder, 'cave.tmx': '<map width="2">' })
  await expect(alert(page, 'cave.tmx')).not.toContainText('Left out')
})

test('a large Tiled map is drawn with its own image, and scrolls @webgl', async ({ page }) => {
  await page.goto('./')
  await openFiles(page, tiledFiles())
  await expect(alert(page, 'floor.png')).toBeVisible()
  await dropFiles(page, { ...tiledFiles(), 'floor.png': await tilesetImage(page) })
  await expect(alert(page, 'no finish')).not.toContainText('floor.png')
  await click(page, 'Dismiss')
  await startPlaying(page)
  const pixelsOf = async (color: string): Promise<number> =>
    (await pictureOf(page)).colors[color] ?? 0
  await expect.poll(() => pixelsOf(FLOOR)).toBeGreaterThan(5000)
  expect(await pixelsOf(STRIPE)).toBe(0)

  await page.keyboard.down('ArrowRight')
  await expect(surroundings(page)).toContainText(`column ${SIZE}.`)
  await page.keyboard.up('ArrowRight')
  for (let column = SIZE - 1; column > STRIPE_COLUMN; column--) {
    await tapKey(page, 'ArrowLeft')
    await expect(surroundings(page)).toContainText(`column ${column}.`)
  }
  await expect.poll(() => pixelsOf(STRIPE)).toBeGreaterThan(500)
})
