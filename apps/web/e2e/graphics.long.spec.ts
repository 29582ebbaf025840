import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { createGame, defineEncounter, skipOpening } from 'tallgrass'
import { classicAfter, field, TO_BATTLE } from './support/games.ts'
import { button, click, dialogue, openFiles, useSettings } from './support/page.ts'
import { resumeGame } from './support/player.ts'
import { colorCount, pictureOf, stillPicture } from './support/probes.ts'
import { serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

function loseContext(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const canvas = document.querySelector('#stage canvas') as HTMLCanvasElement
    const extension = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')
    if (!extension) throw new Error('The stage is not drawn with WebGL.')
    const event = (name: string): Promise<unknown> =>
      new Promise((resolve) => canvas.addEventListener(name, resolve, { once: true }))
    await Promise.all([event('webglcontextlost'), extension.loseContext()])
    await new Promise(requestAnimationFrame)
    await Promise.all([event('webglcontextrestored'), extension.restoreContext()])
  })
}

test('a lost graphics context comes back with the same picture @webgl', async ({ page }) => {
  await useSettings(page, { reducedMotion: true })
  const player = await resumeGame(page, classicAfter([]))
  for (const command of TO_BATTLE) {
    await player.press(command)
    const before = await stillPicture(page)
    expect(await colorCount(page)).toBeGreaterThan(12)
    await loseContext(page)
    await expect.poll(async () => (await pictureOf(page)).digest).toBe(before)
  }
})

const SLUICE = `import { defineEncounter, setTerrain } from 'tallgrass/campaign'
export default defineEncounter({
  id: 'sluice',
  sprite: 'spring',
  system({ world, answer, ask }) {
    if (answer) setTerrain(world, { x: 5, y: 3 }, answer)
    ask('A sluice.', { water: 'Flood', 'short-grass': 'Drain' })
  },
})`

test('a tile that a system changes is drawn again', async ({ page }, info) => {
  const plugin = info.outputPath('sluice.ts')
  writeFileSync(plugin, SLUICE)
  const plugins = defineEncounter({ id: 'sluice', sprite: 'spring', system() {} })
  const areas = [field(9, [{ type: 'sluice', x: 5, y: 4 }])]
  const server = await serve('--plugin', plugin)
  try {
    await useSettings(page, { reducedMotion: true })
    await page.goto(server.url)
    await openFiles(page, { 'save.json': skipOpening(createGame({ plugins, areas })).save() })
    await click(page, 'East')
    await button(page, 'Flood').waitFor()
    const digest = async (): Promise<number> => (await pictureOf(page)).digest
    const dry = await stillPicture(page)
    await click(page, 'Flood')
    await expect.poll(digest).not.toBe(dry)
    await click(page, 'Drain')
    await expect.poll(digest).toBe(dry)
    await page.close()
  } finally {
    await server.stop()
  }
})

for (const scale of [1.25, 1.5, 2.625]) {
  test(`at a display scale of ${scale}, each pixel is a sharp square @webgl`, async ({
    playwright,
    launchOptions,
    baseURL,
  }) => {
    // An emulated scale is applied after layout, unlike that of a real display.
    const size = [Math.round(1009 / scale), Math.round(607 / scale) + 140]
    const flags = [`--force-device-scale-factor=${scale}`, `--window-size=${size}`]
    const browser = await playwright.chromium.launch({
      ...launchOptions,
      args: [...(launchOptions.args ?? []), ...flags],
    })
    const page = await browser.newPage({ baseURL, viewport: null })
    await useSettings(page, { reducedMotion: true })
    await resumeGame(page, classicAfter(['east']))
    const digest = await stillPicture(page)
    const shot = await page.screenshot({ style: '#app { visibility: hidden }' })
    const { zoom, wrong } = await page.evaluate(
      async (png) => {
        const image = await createImageBitmap(await (await fetch(png)).blob())
        await new Promise(requestAnimationFrame)
        const stage = document.querySelector('#stage canvas') as HTMLCanvasElement
        const zoom = (stage.getBoundingClientRect().width * devicePixelRatio) / stage.width
        // The screenshot may round the window's size up.
        const [width, height] = [image.width - 1, image.height - 1]
        const [seen, wanted] = [image, stage].map((source) => {
          const canvas = new OffscreenCanvas(width, height)
          const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D
          const factor = source === stage ? Math.round(zoom) : 1
          context.imageSmoothingEnabled = false
          context.drawImage(source, 0, 0, source.width * factor, source.height * factor)
          return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)
        })
        return { zoom, wrong: seen.filter((pixel, index) => pixel !== wanted[index]).length }
      },
      `data:image/png;base64,${shot.toString('base64')}`,
    )
    expect((await pictureOf(page)).digest).toBe(digest)
    await browser.close()
    expect(zoom).toBeCloseTo(2, 3)
    expect(wrong).toBe(0)
  })
}

test('a tab that returns from the background does not fast-forward', async ({ page }) => {
  await useSettings(page, { speed: 0.25 })
  await page.addInitScript(() => {
    const request = requestAnimationFrame
    let away = 0
    addEventListener('hour', () => {
      away += 3_600_000
    })
    window.requestAnimationFrame = (draw) => request((now) => draw(now + away))
  })
  await resumeGame(page, classicAfter([TO_BATTLE[0]]))
  const said = await button(page, 'North').evaluate(async (north: HTMLElement) => {
    north.click()
    for (let frame = 0; frame < 8; frame++) {
      dispatchEvent(new Event('hour'))
      await new Promise(requestAnimationFrame)
    }
    return document.querySelector('[role=log]')?.textContent
  })
  expect(said).toBe('')
  await page.keyboard.press('Escape')
  await expect(dialogue(page)).toContainText('What will you do?')
})
