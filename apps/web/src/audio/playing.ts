import type { Howl } from 'howler'
import { LOOP } from './load-sound.ts'
import type { Sound } from './sound.ts'

export interface Playing {
  readonly howl: Howl
  readonly id: number
}

/** Howler takes a seek to 0 to mean the start of the sprite. */
const VERY_START = 1e-6

export function playOnce(howl: Howl, volume: number): Playing {
  howl.volume(volume)
  return { howl, id: howl.play() }
}

/** Plays from `seconds` on, for ever. */
export function playLooping(howl: Howl, sound: Sound, volume: number, seconds: number): Playing {
  howl.volume(volume)
  if (sound.kind === 'file') return { howl, id: howl.loop(true).play() }
  // Seeking to before a looping sprite plays on into it, so the browser itself makes every join.
  const id = howl.play(LOOP)
  howl.seek(Math.max(seconds, VERY_START), id)
  return { howl, id }
}

/** In seconds. */
export function positionOf({ howl, id }: Playing): number {
  return howl.playing(id) ? Number(howl.seek(id)) || 0 : 0
}

export function fadeTo({ howl, id }: Playing, volume: number, ms: number): void {
  const now = Number(howl.volume(id))
  // Howler never finishes a fade between equal volumes; setting the volume ends an earlier fade.
  if (now === volume) howl.volume(volume, id)
  else howl.fade(now, volume, ms, id)
}

export function fadeAway(playing: Playing, ms: number): void {
  fadeTo(playing, 0, ms)
  setTimeout(() => playing.howl.stop(playing.id), ms)
}
