import { pixelScale } from '../../../web/src/stage/pixel-scale.ts'
import { figure, type Row } from '../row.ts'
import { WINDOW, withPage } from './chromium.ts'
import { type Frames, measureFrames } from './frame-meter.ts'
import { showBaseline, startBattling, startWalking } from './scenes.ts'

const LEAST_RATE = 0.8
const MOST_SCRIPT_MS = 4

export function compare(doing: string, ours: Frames, baseline: Frames): Row[] {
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

export function measureBaseline(): Promise<Frames> {
  const { width, height } = pixelScale(WINDOW.width, WINDOW.height, 1)
  return withPage(async (page) => {
    await showBaseline(page, { width, height })
    return measureFrames(page)
  })
}

export async function rows(): Promise<Row[]> {
  const baseline = await measureBaseline()
  const walking = await withPage(async (page) => {
    const place = await startWalking(page)
    const frames = await measureFrames(page)
    const status = page.getByRole('status', { name: 'Surroundings' })
    // This fails if something has stopped the walk.
    await status.filter({ hasNotText: await status.innerText() }).waitFor()
    return compare(`walking in ${place}`, frames, baseline)
  })
  const battling = await withPage(async (page) => {
    await startBattling(page)
    return compare('in battle', await measureFrames(page), baseline)
  })
  return [...walking, ...battling]
}
