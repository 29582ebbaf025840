import type { Container, WebGLRenderer } from 'pixi.js'
import type { Area } from 'tallgrass'
import { classicAfter } from './support/games.ts'
import { useSettings } from './support/page.ts'
import { resumeGame } from './support/player.ts'
import { stillPicture } from './support/probes.ts'
import { expect, test } from './support/test.ts'

/** Tall grass, start, gate: running away always leads back to the start. */
const LANE: Area = {
  id: 'lane',
  name: 'Lane',
  width: 3,
  height: 1,
  start: { x: 1, y: 0 },
  style: 'plots',
  theme: 'meadow',
  objects: [
    { type: 'wild', x: 0, y: 0 },
    { type: 'finish', x: 2, y: 0 },
  ],
}

test('listeners, display objects and textures stay level over 200 battles and area changes @webgl', async ({
  page,
}) => {
  // Pixi announces each renderer to this hook, which is meant for developer tools.
  await page.addInitScript(() =>
    Object.assign(window, {
      __PIXI_RENDERER_INIT__: (renderer: unknown) => Object.assign(window, { renderer }),
    }),
  )
  await useSettings(page, { reducedMotion: true, muted: true })
  const player = await resumeGame(page, classicAfter([], [LANE]))
  await page.setViewportSize({ width: 240, height: 120 })
  const browser = await page.context().newCDPSession(page)
  async function countAfter(laps: number): Promise<Record<string, number>> {
    const route = Array.from({ length: laps }, () => ['west', 'run', 'east']).flat()
    await player.rush(route)
    await stillPicture(page)
    await browser.send('HeapProfiler.collectGarbage')
    const { jsEventListeners } = await browser.send('Memory.getDOMCounters')
    const drawn = await page.evaluate(() => {
      const renderer: WebGLRenderer = Reflect.get(window, 'renderer')
      const count = ({ children }: Container): number =>
        children.reduce((sum, child) => sum + count(child), 1)
      const textures = renderer.texture.managedTextures.filter(Boolean).length
      return { objects: count(renderer.lastObjectRendered), textures }
    })
    return { ...drawn, listeners: jsEventListeners }
  }
  const early = await countAfter(10)
  const late = await countAfter(90)
  // Whatever leaked once a lap would have grown by 90.
  for (const [what, count] of Object.entries(late)) {
    expect(count, what).toBeGreaterThan(0)
    expect(count, what).toBeLessThan(early[what] + 10)
  }
})
