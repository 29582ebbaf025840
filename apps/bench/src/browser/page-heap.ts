import { classicAfter } from '../../../web/e2e/support/games.ts'
import { useSettings } from '../../../web/e2e/support/page.ts'
import { resumeGame } from '../../../web/e2e/support/player.ts'
import { gridArea } from '../fields.ts'
import { figure, type Row } from '../row.ts'
import { withPage } from './chromium.ts'

const FEW = 20
const MANY = 200
const TARGET = 1.1
/** Only to get through the laps sooner. */
const SMALL_WINDOW = { width: 480, height: 300 }

export function rows(): Promise<Row[]> {
  return withPage(async (page) => {
    await useSettings(page, {})
    const player = await resumeGame(page, classicAfter([], [gridArea(['w s f'])]))
    const browser = await page.context().newCDPSession(page)
    async function megabytesAfter(laps: number): Promise<number> {
      // Running from the tall grass can only lead back to the start.
      await player.rush(Array.from({ length: laps }, () => ['west', 'run', 'east']).flat())
      await browser.send('HeapProfiler.collectGarbage')
      const { usedSize, backingStorageSize } = await browser.send('Runtime.getHeapUsage')
      return (usedSize + backingStorageSize) / 1e6
    }
    const early = await megabytesAfter(FEW)
    const late = await megabytesAfter(MANY - FEW)
    return [
      {
        measure: `Heap in Chromium after ${MANY} battles and area changes, with array buffers`,
        ours: `${figure(late)} MB`,
        beside: `after ${FEW}: ${figure(early)} MB`,
        ratio: `${figure(late / early)}x`,
        target: `at most ${TARGET}x`,
        met: late / early <= TARGET,
      },
    ]
  }, SMALL_WINDOW)
}
