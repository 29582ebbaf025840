import type { WinChance } from '@tallgrass/battle-ai'
import type { Command } from '@tallgrass/engine'
import { LazyWorker } from '../lazy-worker.ts'
import { offeredFolder } from '../offered.ts'
import { pluginUrls } from '../page.ts'
import type { Played, Sources, WorkerApi } from './worker.ts'

/** A worker that has not answered by then is taken to be lost. */
const PATIENCE_MS = 20_000

const worker = new LazyWorker<WorkerApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
)

function sources(): Sources {
  return { pluginUrls, folder: offeredFolder(), pageUrl: document.baseURI }
}

export function playInWorker(save: string, command: Command): Promise<Played> {
  return worker.call(({ play }) => play(save, sources(), command), PATIENCE_MS)
}

export function weighInWorker(save: string): Promise<WinChance[]> {
  return worker.call(({ weigh }) => weigh(save, sources()), PATIENCE_MS)
}
