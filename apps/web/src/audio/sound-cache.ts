import type { Howl } from 'howler'
import { loadSound } from './load-sound.ts'
import { keyOf, type Sound } from './sound.ts'

/** A sound that failed is asked for again after this long: the network may be back. */
const RETRY_MS = 10_000

/** Keeps the sounds that were used last, and unloads the rest. */
export class SoundCache {
  /** In order of last use, oldest first. */
  private readonly howls = new Map<string, Promise<Howl | undefined>>()
  private readonly room: number

  constructor(room: number) {
    this.room = room
  }

  has(sound: Sound): boolean {
    return this.howls.has(keyOf(sound))
  }

  /** Gives nothing for a sound that cannot be made, or that was unloaded while it was awaited. */
  async take(sound: Sound): Promise<Howl | undefined> {
    const key = keyOf(sound)
    const pending = this.howls.get(key) ?? this.load(sound)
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

  private load(sound: Sound): Promise<Howl | undefined> {
    const key = keyOf(sound)
    const pending = loadSound(sound)
    const forget = (): boolean => this.howls.get(key) === pending && this.howls.delete(key)
    void pending.then((howl) => howl ?? setTimeout(forget, RETRY_MS))
    return pending
  }
}
