import {
  EFFECT_NAMES,
  type EffectName,
  JINGLE_NAMES,
  type JingleName,
  type MusicName,
  TUNE_NAMES,
} from '@tallgrass/art/sound-names'
import { Howler } from 'howler'
import { MusicPlayer } from './music-player.ts'
import type { Sound } from './sound.ts'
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
  music(name: string | undefined): void
  /** Whether `music` knows this name. */
  hasTune(name: string): boolean
  /** Plays a short tune, while the music ducks. */
  jingle(name: JingleName): void
  effect(name: EffectName): void
  cry(species: number): void
  /** Plays the jingle or effect that a game event names, if there is one. */
  named(name: string): void
  /** Takes a campaign's own files, as name to URL, in place of the last table. They win over built-in names. */
  useSounds(table: Readonly<Record<string, string>>): void
  setVolumes(volumes: Volumes): void
}

const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'click']
const EFFECTS_KEPT = 48
/** An effect that is later than this no longer belongs to what is on the screen. */
const STALE_MS = 400
/** An author's file has to be fetched the first time. */
const STALE_FILE_MS = 2000
/** When animations are skipped, one effect asked for many times at once would add up to a bang. */
const REPEAT_MS = 40
const READY_AT_ONCE: readonly EffectName[] = ['confirm', 'cursor', 'text', 'step', 'wipe']

function level(volume: number): number {
  return Math.max(0, Math.min(1, volume || 0))
}

function isAmong(names: readonly string[], name: string): boolean {
  return names.includes(name)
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
  let tune: string | undefined
  let files = new Map<string, string>()
  /** Howler is left alone until a gesture, as it opens an AudioContext on first use. */
  let unlocked = false

  function soundOf(kind: 'tune' | 'effect', name: string): Sound {
    const url = files.get(name)
    return url === undefined ? { kind, name } : { kind: 'file', name: url }
  }

  function hasTune(name: string): boolean {
    return files.has(name) || isAmong(TUNE_NAMES, name)
  }

  function applyTune(): void {
    const sound = tune !== undefined && hasTune(tune) ? soundOf('tune', tune) : undefined
    if (unlocked) void attempt(() => musicPlayer.playMusic(sound))
  }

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
      applyTune()
    }
    if (Howler.ctx && Howler.ctx.state !== 'running') await Howler.ctx.resume()
  }

  async function playEffect(sound: Sound): Promise<void> {
    if (!unlocked || volumes.muted) return
    const asked = performance.now()
    const howl = await effects.take(sound)
    const now = performance.now()
    const key = sound.kind === 'cry' ? sound.kind : String(sound.name)
    const isStale = now - asked > (sound.kind === 'file' ? STALE_FILE_MS : STALE_MS)
    if (!howl || isStale || now - (lastHeard.get(key) ?? 0) < REPEAT_MS) return
    // A suspended context would save effects up, and play them all when it resumes.
    if (Howler.ctx?.state !== 'running') return
    lastHeard.set(key, now)
    howl.volume(level(volumes.effects))
    howl.play()
  }

  function jingle(name: string): void {
    if (unlocked) void attempt(() => musicPlayer.playJingle(soundOf('tune', name)))
  }

  function effect(name: string): void {
    void attempt(() => playEffect(soundOf('effect', name)))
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
      if (name && name !== tune && !hasTune(name))
        console.warn(`There is no tune called "${name}".`)
      tune = name
      applyTune()
    },
    hasTune,
    jingle,
    effect,
    cry: (name) => void attempt(() => playEffect({ kind: 'cry', name })),
    named(name) {
      if (isAmong(JINGLE_NAMES, name)) jingle(name)
      else if (files.has(name) || isAmong(EFFECT_NAMES, name)) effect(name)
    },
    useSounds(table) {
      files = new Map(Object.entries(table))
      applyTune()
    },
    setVolumes(next) {
      volumes = next
      void attempt(applyVolumes)
    },
  }
}
