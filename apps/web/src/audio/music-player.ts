import { PLACE_TUNES } from '@tallgrass/art/sound-names'
import { fadeAway, fadeTo, type Playing, playLooping, playOnce, positionOf } from './playing.ts'
import { keyOf, type Sound } from './sound.ts'
import { SoundCache } from './sound-cache.ts'

const CROSS_FADE_MS = 350
const DUCK_MS = 80
const HAND_OVER_MS = 40
/** A decoded tune takes about 15 MB. Three are a route, its battle and one more. */
const TUNES_KEPT = 3
const SHORT_TUNES_KEPT = 4

function isOfPlace(sound: Sound): boolean {
  return sound.kind === 'tune' && PLACE_TUNES.some((name) => name === sound.name)
}

/** Plays one tune at a time, and jingles in front of it. */
export class MusicPlayer {
  private readonly tunes = new SoundCache(TUNES_KEPT)
  private readonly previews = new SoundCache(SHORT_TUNES_KEPT)
  private readonly jingles = new SoundCache(SHORT_TUNES_KEPT)
  /** Where each tune of a place was broken off, in seconds. */
  private readonly leftAt = new Map<string, number>()
  private wanted: Sound | undefined
  private tune: Playing | undefined
  private jingle: Playing | undefined
  private volume = 1

  async playMusic(asked: Sound | undefined): Promise<void> {
    if ((asked && keyOf(asked)) === (this.wanted && keyOf(this.wanted))) return
    this.stopMusic()
    // A copy, so that an earlier call for the same tune can tell that it has been overtaken.
    const sound = asked && { ...asked }
    this.wanted = sound
    if (!sound) return
    const isKept = this.tunes.has(sound)
    const whole = this.tunes.take(sound)
    if (!isKept && sound.kind === 'tune') {
      const preview = await this.previews.take({ kind: 'preview', name: sound.name })
      if (preview && this.wanted === sound) this.tune = playOnce(preview, this.tuneVolume)
    }
    const howl = await whole
    if (!howl || this.wanted !== sound) return
    const preview = this.tune
    const left = (isKept && this.leftAt.get(keyOf(sound))) || 0
    const from = preview ? positionOf(preview) : left
    this.tune = playLooping(howl, sound, from > 0 ? 0 : this.tuneVolume, from)
    if (preview) fadeAway(preview, HAND_OVER_MS)
    this.settle(preview ? HAND_OVER_MS : CROSS_FADE_MS)
  }

  async playJingle(sound: Sound): Promise<void> {
    const howl = await this.jingles.take(sound)
    if (!howl) return
    this.jingle?.howl.off('end').stop()
    this.jingle = playOnce(howl, this.volume)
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
  private get tuneVolume(): number {
    return this.jingle ? 0 : this.volume
  }

  private stopMusic(): void {
    if (!this.tune || !this.wanted) return
    if (isOfPlace(this.wanted)) this.leftAt.set(keyOf(this.wanted), positionOf(this.tune))
    fadeAway(this.tune, CROSS_FADE_MS)
    this.tune = undefined
  }

  private settle(ms: number): void {
    if (this.tune) fadeTo(this.tune, this.tuneVolume, ms)
  }
}
