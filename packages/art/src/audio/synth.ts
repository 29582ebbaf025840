import { oscillator, type Wave } from './oscillator.ts'

export const SAMPLE_RATE = 32_000

/** How a tone sounds, whatever its pitch and length. Times are in seconds. */
export interface Timbre {
  readonly wave: Wave
  readonly gain: number
  readonly attack?: number
  /** How fast it dies away, as a rate per second. */
  readonly decay?: number
  /** The share of its gain that it decays to. */
  readonly sustain?: number
  /** How long it rings after its end. */
  readonly release?: number
  /** How fast it loses its upper harmonics, as a rate per second. */
  readonly mellow?: number
  /** The depth of its vibrato, as a share of the pitch. */
  readonly vibrato?: number
  readonly vibratoHertz?: number
  /** How many times a second it pulses. */
  readonly flutter?: number
}

/** One note. */
export interface Tone extends Timbre {
  readonly start: number
  readonly length: number
  /** For noise, how bright it is. */
  readonly hertz: number
  readonly slideTo?: number
}

const ATTACK = 0.004
/** Every tone fades after its end, so that none clicks. */
const RELEASE = 0.03
const VIBRATO_ONSET = 0.25
/** Pitch and level are worked out once for this many samples. */
const BLOCK = 32

function levelAt(tone: Tone, time: number): number {
  const { attack = ATTACK, decay = 0, sustain = 0, release = RELEASE, flutter } = tone
  const left = Math.max(0, Math.min(1, (tone.length + release - time) / release))
  const body = sustain + (1 - sustain) * Math.exp(-decay * time)
  const pulse = flutter ? 0.55 + 0.45 * Math.cos(time * flutter * Math.PI * 2) : 1
  return tone.gain * Math.min(1, time / attack) * body * pulse * left * left
}

function renderTone(tone: Tone): Float32Array {
  const { hertz, slideTo = hertz, mellow = 0, vibrato = 0, vibratoHertz = 5.5 } = tone
  const blocks = Math.ceil(((tone.length + (tone.release ?? RELEASE)) * SAMPLE_RATE) / BLOCK)
  const samples = new Float32Array(blocks * BLOCK)
  const fill = oscillator(samples, tone.wave, Math.max(hertz, slideTo) / SAMPLE_RATE)
  const glide = (slideTo / hertz) ** (1 / blocks)
  const dulling = Math.exp((-mellow * BLOCK) / SAMPLE_RATE)
  let step = hertz / SAMPLE_RATE
  let brightness = 1
  let level = 0
  for (let from = 0; from < samples.length; from += BLOCK) {
    const time = (from + BLOCK) / SAMPLE_RATE
    const depth = vibrato * Math.min(1, time / VIBRATO_ONSET)
    const waver = depth && depth * Math.sin(time * vibratoHertz * Math.PI * 2)
    fill(from, from + BLOCK, step * (1 + waver), brightness)
    const slope = (levelAt(tone, time) - level) / BLOCK
    for (let index = from; index < from + BLOCK; index++) {
      level += slope
      samples[index] *= level
    }
    step *= glide
    brightness *= dulling
  }
  return samples
}

/** Adds `sound` to `samples` from the index `first`, as far as there is room. */
export function addTo(samples: Float32Array, sound: Float32Array, first: number, gain = 1): void {
  const count = Math.min(sound.length, samples.length - first)
  for (let index = 0; index < count; index++) samples[first + index] += sound[index] * gain
}

/** The tones together, up to the silence after the last. */
export function mix(tones: readonly Tone[]): Float32Array {
  const parts = tones.map(
    (tone) => [renderTone(tone), Math.round(tone.start * SAMPLE_RATE)] as const,
  )
  const ends = parts.map(([sound, first]) => first + sound.length)
  const samples = new Float32Array(Math.max(0, ...ends) + 1)
  for (const [sound, first] of parts) addTo(samples, sound, first)
  return samples
}

export function peakOf(samples: Float32Array): number {
  let peak = 0
  for (let index = 0; index < samples.length; index++) {
    peak = Math.max(peak, Math.abs(samples[index]))
  }
  return peak
}
