import type { Wave } from '../oscillator.ts'
import { hertzOf, noteNumber } from '../pitch.ts'
import type { Tone } from '../synth.ts'

export interface Effect {
  /** The loudest sample, out of 1. Sounds that repeat are the quietest. */
  readonly peak: number
  readonly tones: readonly Tone[]
}

export function effect(peak: number, ...tones: Tone[]): Effect {
  return { peak, tones }
}

export function sweep(wave: Wave, hertz: number, slideTo: number, length: number, start = 0): Tone {
  return { wave, hertz, slideTo, length, start, gain: 1, decay: 2 / length }
}

/** A sweep that grows louder, then fades. */
export function swell(wave: Wave, hertz: number, slideTo: number, length: number, start = 0): Tone {
  const half = length / 2
  return { wave, hertz, slideTo, start, gain: 1, length: half, attack: half, release: half }
}

/** Notes one after another, of which the last rings on. */
export function run(wave: Wave, notes: string, gap: number, start = 0): Tone[] {
  return notes.split(' ').map((note, index, all) => {
    const hertz = hertzOf(noteNumber(note))
    const length = index === all.length - 1 ? gap * 2.5 : gap
    return sweep(wave, hertz, hertz, length, start + index * gap)
  })
}

/** Notes one after another, which all ring on. */
export function peal(wave: Wave, notes: string, gap: number, ring: number, start = 0): Tone[] {
  return run(wave, notes, gap, start).map((tone) => ({ ...tone, length: ring, decay: 4.5 / ring }))
}

/** Struck metal: partials at these multiples of a pitch, of which the highest die first. */
export function clang(hertz: number, ratios: readonly number[], ring: number, start = 0): Tone[] {
  return ratios.map((ratio, order) => ({
    wave: 'sine',
    hertz: hertz * ratio,
    start,
    length: ring,
    gain: 1 / (1 + order * 0.4),
    decay: (4 + order) / ring,
  }))
}

/** The same tone at each of these times, its pitch multiplied by `rise` each time. */
export function repeat(tone: Tone, starts: readonly number[], rise = 1): Tone[] {
  return starts.map((start, index) => ({
    ...tone,
    start,
    hertz: tone.hertz * rise ** index,
    slideTo: (tone.slideTo ?? tone.hertz) * rise ** index,
  }))
}
