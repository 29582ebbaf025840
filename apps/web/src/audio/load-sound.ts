import { TUNE_NAMES } from '@tallgrass/art/sound-names'
import { Howl } from 'howler'
import { LazyWorker } from '../lazy-worker.ts'
import type { Sound, SoundFile } from './sound.ts'
import type { Synth } from './synth-worker.ts'

/** The name of the sprite that a built-in tune repeats. */
export const LOOP = 'loop'

function startSynth(): Worker {
  return new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' })
}

const shortSounds = new LazyWorker<Synth>(startSynth)
/** Whole tunes have a worker of their own, so that no effect waits behind one. */
const wholeTunes = new LazyWorker<Synth>(startSynth)

async function fileOf(sound: Sound): Promise<SoundFile> {
  if (sound.kind === 'file') {
    const response = await fetch(sound.name)
    if (!response.ok) throw new Error(`The host answered ${response.status}.`)
    return { bytes: await response.arrayBuffer() }
  }
  const isLong = sound.kind === 'tune' && TUNE_NAMES.some((name) => name === sound.name)
  return (isLong ? wholeTunes : shortSounds).call((render) => render(sound))
}

function decode({ bytes, loop }: SoundFile): Promise<Howl> {
  const url = URL.createObjectURL(new Blob([bytes]))
  return new Promise<Howl>((resolve, reject) => {
    const howl: Howl = new Howl({
      src: [url],
      // Howler wants a format that it knows. The browser goes by the bytes, whatever it is told.
      format: ['wav'],
      sprite: loop && { [LOOP]: [loop.start * 1000, (loop.end - loop.start) * 1000, true] },
      onload: () => resolve(howl),
      onloaderror(_id, error) {
        howl.unload()
        reject(new Error(String(error)))
      },
    })
  }).finally(() => URL.revokeObjectURL(url))
}

/** Renders a sound off the main thread, or fetches it. One that cannot be had comes back empty. */
export async function loadSound(sound: Sound): Promise<Howl | undefined> {
  try {
    return await decode(await fileOf(sound))
  } catch (error) {
    console.warn(`The sound "${sound.name}" could not be loaded.`, error)
    return undefined
  }
}
