import type { JingleName, MusicName } from '@tallgrass/art/audio'
import type { Howl } from 'howler'
import { SoundCache } from './sound-cache.ts'

const CROSS_FADE_MS = 350
const DUCK_MS = 80
/** A decoded tune takes about 7 MB. */
const TUNES_KEPT = 4
const JINGLES_KEPT = 6

interface Playing {
  readonly howl: Howl
  readonly id: number
}

function start(howl: Howl, volume: number): Playing {
  howl.volume(volume)
  return { howl, id: howl.play() }
}

function fadeTo({ howl, id }: Playing, volume: number, ms: number): void {
  const now = Number(howl.volume(id))
  // Howler never finishes a fade between equal volumes; setting the volume ends an earlier fade.
  if (now === volume) howl.volume(volume, id)
  else howl.fade(now, volume, ms, id)
}

/** Plays one tune at a time, and jingles in front of it. */
export class MusicPlayer {
  private readonly tunes: SoundCache
  private readonly jingles: SoundCache
  private wanted: MusicName | undefined
  private tune: Playing | undefined
  private jingle: Playing | undefined
  private volume = 1

  constructor() {
    this.tunes = new SoundCache(TUNES_KEPT)
    this.jingles = new SoundCache(JINGLES_KEPT)
  }

  async playMusic(name: MusicName | undefined): Promise<void> {
    if (name === this.wanted) return
    this.wanted = name
    const old = this.tune
    this.tune = undefined
    if (old) {
      fadeTo(old, 0, CROSS_FADE_MS)
      setTimeout(() => old.howl.stop(old.id), CROSS_FADE_MS)
    }
    const howl = name && (await this.tunes.take({ kind: 'music', name }))
    if (!howl || name !== this.wanted || this.tune) return
    this.tune = start(howl, 0)
    this.settle(CROSS_FADE_MS)
  }

  async playJingle(name: JingleName): Promise<void> {
    const howl = await this.jingles.take({ kind: 'jingle', name })
    if (!howl) return
    this.jingle?.howl.off('end').stop()
    this.jingle = start(howl, this.volume)
    this.settle(DUCK_MS)
    howl.once('end', () => {
      this.jingle = undefined
      this.settle(CROSS_FADE_MS)
    })
  }

  setVolume(volume: number): void {
    this.volume = volume
    this.jingle?.howl.volume(volume, this.jingle.id)
    this.settle(DUCK_MS)
  }

  /** The tune ducks right down, because a jingle is seldom in its key. */
  private settle(ms: number): void {
    if (this.tune) fadeTo(this.tune, this.jingle ? 0 : this.volume, ms)
  }
}
