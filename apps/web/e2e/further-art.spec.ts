import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import type { Area } from 'tallgrass'
import { PALETTE, THEMES } from '../../../packages/art/src/index.ts'
import { classicAfter, field } from './support/games.ts'
import { button, click } from './support/page.ts'
import { resumeGame, startClassic } from './support/player.ts'
import { pictureOf } from './support/probes.ts'
import { serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

const FURTHER_ART = /atlas-(land|things|leads|folk|towns)/

const ROOM: Area = {
  ...field(5),
  theme: 'home',
  terrain: ['XXXXX', 'X...X', 'X&..X', 'X&.-X', 'XXXXX'],
}

async function expectColors(page: Page, colors: readonly (string | undefined)[]): Promise<void> {
  const onStage = async () => Object.keys((await pictureOf(page)).colors).map((hex) => `#${hex}`)
  await expect.poll(onStage).toEqual(expect.arrayContaining([...colors]))
}

test('Classic never asks for the further art', async ({ page }) => {
  const urls: string[] = []
  page.on('request', (request) => urls.push(request.url()))
  const player = await startClassic(page)
  await player.press('east')
  expect(urls.filter((url) => /atlas.*png/.test(url))).toHaveLength(1)
  expect(urls.filter((url) => FURTHER_ART.test(url))).toEqual([])
})

test('a room has its wallpaper, floor, carpet and ice @webgl', async ({ page }) => {
  await resumeGame(page, classicAfter([], [ROOM]))
  const { B, G, r } = THEMES.home.land ?? {}
  await expectColors(page, [B, G, r, PALETTE.A])
})

test('a room can be played without its art, and gets it when it comes', async ({ page }) => {
  let release = (): void => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route(FURTHER_ART, (route) => released.then(() => route.continue()))
  const player = await resumeGame(page, classicAfter([], [ROOM]))
  await player.press('north')
  await expectColors(page, [THEMES.home.land?.G])
  release()
  await expectColors(page, [THEMES.home.land?.B])
})

test('art that fails to load holds nothing up', async ({ page, expectedErrors }) => {
  expectedErrors.push(FURTHER_ART)
  await page.route(FURTHER_ART, (route) => route.abort())
  const player = await resumeGame(page, classicAfter([], [ROOM]))
  await player.press('north', 'east')
  await expectColors(page, [THEMES.home.land?.G])
})

test('a speaker from the further art gets a portrait', async ({ page }, info) => {
  const [plugin, area] = [info.outputPath('hail.ts'), info.outputPath('pit.txt')]
  writeFileSync(
    plugin,
    `import { defineEncounter } from 'tallgrass'
export default defineEncounter({
  id: 'hail',
  letter: 'h',
  sprite: 'miner',
  system({ ask, say }) {
    say('Mind your head.', 'Miner')
    ask('He waits.', { nod: 'Nod' })
  },
})`,
  )
  writeFileSync(area, 's h f\n')
  const server = await serve('--plugin', plugin, '--area', area)
  try {
    await page.goto(server.url)
    await click(page, 'Classic', 'Call me Robin', 'Squirtle', 'East')
    await button(page, 'Nod').waitFor()
    // The blank and the crate that stand in for a figure are 16 pixels wide.
    const width = () =>
      page.locator('img.figure').evaluate((image: HTMLImageElement) => image.naturalWidth)
    await expect.poll(width).toBeGreaterThanOrEqual(32)
    await page.close()
  } finally {
    await server.stop()
  }
})
