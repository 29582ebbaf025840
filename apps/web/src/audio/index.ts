import {
  EFFECTS,
  type EffectName,
  JINGLES,
  type JingleName,
  type MusicName,
  type Sound,
} from '@tallgrass/art/audio'
import { Howler } from 'howler'
import { MusicPlayer } from './music-player.ts'
import { SoundCache } from './sound-cache.ts'

export type { EffectName, JingleName, MusicName }

/** `music` and `effects` run from 0 to 1. */
export interface Volumes {
  readonly music: number
  readonly effects: number
  readonly muted: boolean
}

/** No call throws: where sound cannot be had, the game is silent. */
export interface Audio {
  /** Cross-fades to a tune, or to silence. Naming the tune that is playing changes nothing. */
  music(name: MusicName | undefined): void
  /** Plays a short tune, while the music ducks. */
  jingle(name: JingleName): void
  effect(name: EffectName): void
  cry(species: number): void
  /** Plays the jingle or effect that a game event names, if there is one. */
  named(name: string): void
  setVolumes(volumes: Volumes): void
}

const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'click']
const EFFECTS_KEPT = 48
/** An effect that is later than this no longer belongs to what is on the screen. */
const STALE_MS = 400
/** When animations are skipped, one effect asked for many times at once would add up to a bang. */
const REPEAT_MS = 40
const READY_AT_ONCE: readonly EffectName[] = ['confirm', 'cursor', 'text', 'step', 'wipe']

function level(volume: number): number {
  return Math.max(0, Math.min(1, volume || 0))
}

async function attempt(action: () => unknown): Promise<void> {
  try {
    await action()
  } catch (error) {
    console.warn('A sound could not be played.', error)
  }
}

export function createAudio(): Audio {
  const musicPlayer = new MusicPlayer()
  const effects = new SoundCache(EFFECTS_KEPT)
  const lastHeard = new Map<string, number>()
  let volumes: Volumes = { music: 0.7, effects: 0.8, muted: false }
  let tune: MusicName | undefined
  /** Howler is left alone until a gesture, as it opens an AudioContext on first use. */
  let unlocked = false

  function applyVolumes(): void {
    if (!unlocked) return
    Howler.mute(volumes.muted || document.hidden)
    musicPlayer.setVolume(level(volumes.music))
  }

  async function onGesture(): Promise<void> {
    // Escape, for one, is not a gesture in the browser's eyes.
    if (navigator.userActivation?.hasBeenActive === false) return
    if (!unlocked) {
      unlocked = true
      Howler.autoUnlock = false
      Howler.autoSuspend = false
      applyVolumes()
      for (const name of READY_AT_ONCE) void effects.take({ kind: 'effect', name })
      void attempt(() => musicPlayer.playMusic(tune))
    }
    if (Howler.ctx && Howler.ctx.state !== 'running') await Howler.ctx.resume()
  }

  async function playEffect(sound: Sound): Promise<void> {
    if (!unlocked || volumes.muted) return
    const asked = performance.now()
    const howl = await effects.take(sound)
    const now = performance.now()
    const key = sound.kind === 'cry' ? sound.kind : String(sound.name)
    if (!howl || now - asked > STALE_MS || now - (lastHeard.get(key) ?? 0) < REPEAT_MS) return
    // A suspended context would save effects up, and play them all when it resumes.
    if (Howler.ctx?.state !== 'running') return
    lastHeard.set(key, now)
    howl.volume(level(volumes.effects))
    howl.play()
  }

  for (const gesture of GESTURES) {
    window.addEventListener(gesture, () => void attempt(onGesture), {
      capture: true,
      passive: true,
    })
  }
  document.addEventListener('visibilitychange', () => void attempt(applyVolumes))

  return {
    music(name) {
      tune = name
      if (unlocked) void attempt(() => musicPlayer.playMusic(name))
    },
    jingle(name) {
      if (unlocked) void attempt(() => musicPlayer.playJingle(name))
    },
    effect: (name) => void attempt(() => playEffect({ kind: 'effect', name })),
    cry: (name) => void attempt(() => playEffect({ kind: 'cry', name })),
    named(name) {
      if (Object.hasOwn(JINGLES, name)) this.jingle(name as JingleName)
      else if (Object.hasOwn(EFFECTS, name)) this.effect(name as EffectName)
    },
    setVolumes(next) {
      volumes = next
      void attempt(applyVolumes)
    },
  }
}
