import type { Sound } from '@tallgrass/art/audio'
import { LazyWorker } from '../lazy-worker.ts'
import type { Synth } from './synth-worker.ts'

const synth = new LazyWorker<Synth>(
  () => new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' }),
)

/** Renders a sound off the main thread. One that cannot be made comes back empty. */
export async function renderWav(sound: Sound): Promise<ArrayBuffer | undefined> {
  try {
    return await synth.call((render) => render(sound))
  } catch (error) {
    console.warn(error)
    return undefined
  }
}
