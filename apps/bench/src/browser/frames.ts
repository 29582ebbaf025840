import { expect, type Locator, type Page } from '@playwright/test'
import { dialogue, surroundings } from '../../../web/e2e/support/page.ts'
import { figure, type Row } from '../row.ts'
import { withPage } from './chromium.ts'
import { type Frames, measureFrames } from './frame-meter.ts'
import { startWalking } from './night-walk.ts'
import { showBaseline, startBattling } from './scenes.ts'

const LEAST_RATE = 0.8
const MOST_SCRIPT_MS = 4

function compare(doing: string, ours: Frames, baseline: Frames): Row[] {
  const ratio = ours.perSecond / baseline.perSecond
  return [
    {
      measure: `Frames a second, ${doing}`,
      ours: figure(ours.perSecond),
      beside: `one sprite: ${figure(baseline.perSecond)}`,
      ratio: `${figure(ratio)}x`,
      target: `at least ${LEAST_RATE}x`,
      met: ratio >= LEAST_RATE,
    },
    {
      measure: `Script in a frame at the 95th percentile, ${doing}`,
      ours: `${figure(ours.scriptMs)} ms`,
      beside: `one sprite: ${figure(baseline.scriptMs)} ms`,
      ratio: `${figure(ours.scriptMs / baseline.scriptMs)}x`,
      target: `at most ${MOST_SCRIPT_MS} ms`,
      met: ours.scriptMs <= MOST_SCRIPT_MS,
    },
  ]
}

/** Measures what `start` sets going, and then a bare canvas of the size that the game's had. */
export async function besideBareCanvas(
  doing: string,
  start: (page: Page) => Promise<void>,
  check: (page: Page) => Promise<void>,
): Promise<Row[]> {
  const { frames, size } = await withPage(async (page) => {
    await start(page)
    const frames = await measureFrames(page)
    await check(page)
    const canvas = page.locator('#stage canvas')
    const size = await canvas.evaluate(({ width, height }: HTMLCanvasElement) => ({
      width,
      height,
    }))
    return { frames, size }
  })
  const baseline = await withPage(async (page) => {
    await showBaseline(page, size)
    return measureFrames(page)
  })
  return compare(doing, frames, baseline)
}

/** Fails unless what an element says is still changing. */
export function changes(element: (page: Page) => Locator): (page: Page) => Promise<void> {
  return async (page) => {
    const before = await element(page).textContent()
    await expect.poll(() => element(page).textContent()).not.toBe(before)
  }
}

export async function rows(): Promise<Row[]> {
  const walk = 'walking at night in rain among 30 sprites'
  return [
    ...(await besideBareCanvas(walk, startWalking, changes(surroundings))),
    ...(await besideBareCanvas('in battle', startBattling, changes(dialogue))),
  ]
}
