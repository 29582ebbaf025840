import type { Sound } from '@tallgrass/art/audio'
import type { Delivery, Order } from './synth-worker.ts'

/** Renders sounds off the main thread. If the worker cannot run, every sound comes back empty. */
export class Studio {
  private readonly waiting = new Map<number, (wav: ArrayBuffer | undefined) => void>()
  private worker: Worker | undefined
  private nextId = 0
  private broken = false

  render(sound: Sound): Promise<ArrayBuffer | undefined> {
    if (this.broken) return Promise.resolve(undefined)
    return new Promise((resolve) => {
      const id = this.nextId++
      this.waiting.set(id, resolve)
      try {
        this.worker ??= this.start()
        this.worker.postMessage({ id, sound } satisfies Order)
      } catch {
        this.giveUp()
      }
    })
  }

  private start(): Worker {
    const worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('message', ({ data: { id, wav } }: MessageEvent<Delivery>) => {
      this.waiting.get(id)?.(wav)
      this.waiting.delete(id)
    })
    worker.addEventListener('error', () => this.giveUp())
    return worker
  }

  private giveUp(): void {
    this.broken = true
    for (const resolve of this.waiting.values()) resolve(undefined)
    this.waiting.clear()
  }
}
