import type { CDPSession } from '@playwright/test'
import { classicAfter } from '../../../web/e2e/support/games.ts'
import { useSettings } from '../../../web/e2e/support/page.ts'
import { resumeGame } from '../../../web/e2e/support/player.ts'
import { gridArea } from '../fields.ts'
import { heapRow } from '../heap-row.ts'
import type { Row } from '../row.ts'
import { withPage } from './chromium.ts'

const LAPS = { few: 200, many: 600 }
/** Only to get through the laps sooner. */
const SMALL_WINDOW = { width: 480, height: 300 }

interface Heap {
  /** In megabytes, with array buffers. */
  readonly whole: number
  /** The part that is bytecode and machine code, which grows until the compiler is done. */
  readonly code: number
}

async function codeBytes(browser: CDPSession): Promise<number> {
  let text = ''
  const take = ({ chunk }: { chunk: string }): void => {
    text += chunk
  }
  browser.on('HeapProfiler.addHeapSnapshotChunk', take)
  await browser.send('HeapProfiler.takeHeapSnapshot')
  browser.off('HeapProfiler.addHeapSnapshotChunk', take)
  const { snapshot, nodes } = JSON.parse(text)
  const fields: string[] = snapshot.meta.node_fields
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')]
  const code = snapshot.meta.node_types[type].indexOf('code')
  let bytes = 0
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (nodes[node + type] === code) bytes += nodes[node + size]
  }
  return bytes
}

export function rows(): Promise<Row[]> {
  return withPage(async (page) => {
    await useSettings(page, {})
    const player = await resumeGame(page, classicAfter([], [gridArea(['w s f'])]))
    const browser = await page.context().newCDPSession(page)
    async function heapAfter(laps: number): Promise<Heap> {
      // Running from the tall grass can only lead back to the start.
      await player.rush(Array.from({ length: laps }, () => ['west', 'run', 'east']).flat())
      await browser.send('HeapProfiler.collectGarbage')
      const { usedSize, backingStorageSize } = await browser.send('Runtime.getHeapUsage')
      return {
        whole: (usedSize + backingStorageSize) / 1e6,
        code: (await codeBytes(browser)) / 1e6,
      }
    }
    const early = await heapAfter(LAPS.few)
    const late = await heapAfter(LAPS.many - LAPS.few)
    return [
      heapRow(
        'Chromium',
        'less compiled code',
        LAPS,
        early.whole - early.code,
        late.whole - late.code,
      ),
      heapRow('Chromium', 'with compiled code', LAPS, early.whole, late.whole),
    ]
  }, SMALL_WINDOW)
}
