import { addTo, mix, SAMPLE_RATE } from '../synth.ts'
import { drumTones } from './drums.ts'
import { addEcho } from './echo.ts'
import { instrumentTones } from './instruments.ts'
import type { Passage, Score } from './score.ts'
import type { Note, Part } from './section-notes.ts'

/** The stretch of a recording that repeats, in seconds. */
export interface Loop {
  readonly start: number
  readonly end: number
}

export interface Recording {
  readonly samples: Float32Array
  readonly loop?: Loop
}

const BALANCE: Readonly<Record<Part, number>> = {
  lead: 0.085,
  second: 0.052,
  backing: 0.045,
  bass: 0.07,
  drums: 0.085,
}
const DRY_PARTS: readonly Part[] = ['bass', 'drums']

/** By this many seconds into the loop, the opening's last notes and their echo have died. */
const SETTLING = 3
/** Past the loop's end, so that a browser that resamples has true samples on both sides. */
const MARGIN = 0.1
/** How long a jingle rings on. */
const RING = 0.6

/** A hundredth of a second is a whole number of samples at 32, 44.1 and 48 kHz. */
function hundredths(seconds: number): number {
  return Math.round(seconds * 100) / 100
}

function sampleAt(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE)
}

function fadeOut(samples: Float32Array, count: number): void {
  for (let left = 0; left < count; left++) samples[samples.length - 1 - left] *= left / count
}

/** Plays each passage from its time. Most notes come many times, and are synthesized once. */
function perform(score: Score, passages: [Passage, number][], seconds: number): Float32Array {
  const samples = new Float32Array(sampleAt(seconds))
  const sounds = new Map<string, Float32Array>()

  function soundOf({ part, voice, pitch, length }: Note): Float32Array {
    const held = hundredths(length)
    const key = part === 'drums' ? voice : `${voice} ${pitch} ${held}`
    const sound =
      sounds.get(key) ??
      mix(part === 'drums' ? drumTones(voice) : instrumentTones(voice, pitch, held))
    sounds.set(key, sound)
    return sound
  }

  function play(dry: boolean): void {
    for (const [{ notes }, from] of passages) {
      for (const note of notes) {
        const first = sampleAt(from) + sampleAt(note.start)
        if (DRY_PARTS.includes(note.part) !== dry || first >= samples.length) continue
        addTo(samples, soundOf(note), first, BALANCE[note.part] * note.level * score.volume)
      }
    }
  }

  play(false)
  addEcho(samples, score.echo)
  play(true)
  return samples
}

/**
 * The opening, the loop, and the start of the loop again. What repeats begins a little way into the
 * loop, so that both its ends hold the same sound. Given `seconds`, only that much is rendered.
 */
export function renderTune(score: Score, seconds?: number): Recording {
  const { opening, loop } = score
  if (loop.notes.length === 0) {
    const samples = perform(score, [[opening, 0]], opening.seconds + RING)
    fadeOut(samples, sampleAt(RING))
    return { samples }
  }
  const first = hundredths(opening.seconds)
  const again = first + hundredths(loop.seconds)
  const passages: [Passage, number][] = [
    [opening, 0],
    [loop, first],
    [loop, again],
  ]
  if (seconds !== undefined) return { samples: perform(score, passages, seconds) }
  const repeated = { start: first + SETTLING, end: again + SETTLING }
  return { samples: perform(score, passages, repeated.end + MARGIN), loop: repeated }
}
