import type { WinChance } from '@tallgrass/battle-ai'
import type { Command } from '@tallgrass/engine'
import { pluginUrls } from '../launch.ts'
import { LazyWorker } from '../lazy-worker.ts'
import type { Played, WorkerApi } from './worker.ts'

/** A worker that has not answered by then is taken to be lost. */
const PATIENCE_MS = 20_000

const worker = new LazyWorker<WorkerApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
)

export function playInWorker(save: string, command: Command): Promise<Played> {
  return worker.call(({ play }) => play(save, pluginUrls, command), PATIENCE_MS)
}

export function weighInWorker(save: string): Promise<WinChance[]> {
  return worker.call(({ weigh }) => weigh(save, pluginUrls), PATIENCE_MS)
}
