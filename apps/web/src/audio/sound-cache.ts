import type { Sound } from '@tallgrass/art/audio'
import { Howl } from 'howler'
import { renderWav } from './render-wav.ts'

function decode(wav: ArrayBuffer, loop: boolean): Promise<Howl | undefined> {
  const url = URL.createObjectURL(new Blob([wav], { type: 'audio/wav' }))
  return new Promise<Howl | undefined>((resolve) => {
    const howl: Howl = new Howl({
      src: [url],
      format: ['wav'],
      loop,
      onload: () => resolve(howl),
      onloaderror: () => resolve(undefined),
    })
  }).finally(() => URL.revokeObjectURL(url))
}

/** Keeps the sounds that were used last, and unloads the rest. */
export class SoundCache {
  /** In order of last use, oldest first. */
  private readonly howls = new Map<string, Promise<Howl | undefined>>()
  private readonly room: number

  constructor(room: number) {
    this.room = room
  }

  /** Gives nothing for a sound that cannot be made, or that was unloaded while it was awaited. */
  async take(sound: Sound): Promise<Howl | undefined> {
    const key = `${sound.kind} ${sound.name}`
    const pending = this.howls.get(key) ?? this.make(sound)
    this.howls.delete(key)
    this.howls.set(key, pending)
    if (this.howls.size > this.room) {
      const [[oldest, evicted]] = this.howls
      this.howls.delete(oldest)
      void evicted.then((howl) => howl?.unload())
    }
    const howl = await pending
    return this.howls.get(key) === pending ? howl : undefined
  }

  private async make(sound: Sound): Promise<Howl | undefined> {
    const wav = await renderWav(sound)
    return wav && decode(wav, sound.kind === 'music').catch(() => undefined)
  }
}
