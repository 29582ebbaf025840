import { hertzOf } from '../pitch.ts'
import type { Timbre, Tone } from '../synth.ts'

/** One of the tones that make up an instrument, at `ratio` times the note's pitch. */
interface Layer extends Timbre {
  readonly ratio?: number
}

const BLOWN = { gain: 1, attack: 0.02, decay: 3, sustain: 0.72, release: 0.07, vibrato: 0.005 }
const BOWED = { gain: 0.8, attack: 0.07, release: 0.22, vibrato: 0.004 }
const CHIP = { gain: 1, decay: 5, sustain: 0.62, release: 0.04, vibrato: 0.006, vibratoHertz: 6.2 }

const INSTRUMENTS: Readonly<Record<string, readonly Layer[]>> = {
  flute: [{ ...BLOWN, wave: 'flute', attack: 0.03 }],
  whistle: [{ ...BLOWN, wave: 'sine', vibrato: 0.009 }],
  clarinet: [{ ...BLOWN, wave: 'reed', vibrato: 0.002, mellow: 0.5 }],
  oboe: [{ ...BLOWN, wave: 'oboe', gain: 0.85 }],
  horn: [{ ...BLOWN, wave: 'horn', attack: 0.035, vibrato: 0.002, release: 0.12 }],
  trumpet: [
    { ...BLOWN, wave: 'saw', gain: 0.95, attack: 0.012, decay: 6, mellow: 0.6 },
    { ...BLOWN, wave: 'brass', gain: 0.2, ratio: 1.004 },
  ],
  strings: [
    { ...BOWED, wave: 'saw', gain: 0.72, ratio: 0.999 },
    { ...BOWED, wave: 'saw', gain: 0.3, ratio: 1.005, vibratoHertz: 4.6 },
  ],
  fiddle: [{ ...BLOWN, wave: 'saw', gain: 0.9, sustain: 0.85, vibrato: 0.008, vibratoHertz: 6 }],
  choir: [
    { ...BOWED, wave: 'vowel', gain: 0.7, attack: 0.14, release: 0.4 },
    { ...BOWED, wave: 'sine', gain: 0.3, ratio: 1.006, attack: 0.2, vibratoHertz: 4.3 },
  ],
  organ: [{ wave: 'organ', gain: 0.75, attack: 0.012, release: 0.09 }],
  accordion: [
    { wave: 'pulse', gain: 0.7, attack: 0.025, release: 0.05 },
    { wave: 'reed', gain: 0.3, attack: 0.025, release: 0.05, ratio: 1.007 },
  ],
  square: [{ ...CHIP, wave: 'reed' }],
  pulse: [{ ...CHIP, wave: 'pulse' }],
  piano: [
    { wave: 'saw', gain: 1.2, decay: 1.5, mellow: 5, release: 0.25 },
    { wave: 'sine', gain: 0.2, decay: 1, ratio: 2.002, release: 0.25 },
  ],
  keys: [
    { wave: 'bell', gain: 1.2, decay: 1.6, mellow: 3, release: 0.15 },
    { wave: 'sine', gain: 0.15, decay: 14, ratio: 7 },
  ],
  harp: [{ wave: 'horn', gain: 1.3, decay: 3, mellow: 7, release: 0.5 }],
  guitar: [{ wave: 'wire', gain: 1.6, decay: 3, mellow: 7, release: 0.1 }],
  harpsichord: [{ wave: 'wire', gain: 1.2, decay: 3, mellow: 0.8, release: 0.08 }],
  pizzicato: [{ wave: 'saw', gain: 1.8, decay: 9, mellow: 14, release: 0.12 }],
  marimba: [
    { wave: 'sine', gain: 1.5, decay: 5.5, release: 0.25 },
    { wave: 'sine', gain: 0.45, decay: 24, ratio: 4 },
  ],
  steelpan: [
    { wave: 'triangle', gain: 1.15, decay: 3.2, release: 0.2 },
    { wave: 'sine', gain: 0.6, decay: 4, attack: 0.025, ratio: 2.006, release: 0.2 },
  ],
  celesta: [
    { wave: 'sine', gain: 1.15, decay: 1.9, release: 0.6 },
    { wave: 'sine', gain: 0.25, decay: 7, ratio: 4.01, release: 0.3 },
  ],
  bell: [
    { wave: 'bell', gain: 1.1, decay: 1.6, mellow: 1.5, release: 0.8 },
    { wave: 'sine', gain: 0.22, decay: 4, ratio: 2.76, release: 0.4 },
  ],
  bass: [{ wave: 'saw', gain: 1.2, decay: 3, sustain: 0.3, mellow: 3, release: 0.05 }],
  tuba: [{ wave: 'horn', gain: 1, attack: 0.02, decay: 4, sustain: 0.6, release: 0.06 }],
  drive: [{ wave: 'pulse', gain: 1.15, decay: 6, sustain: 0.55, mellow: 3 }],
  deep: [{ wave: 'triangle', gain: 0.9, attack: 0.03, decay: 1, sustain: 0.6, release: 0.2 }],
}

/** A note stops this much short of the next, so that a repeated one is heard twice. */
const BREATH = 0.025

/** An instrument, with any octaves up or down: `flute`, `horn-1`. */
export function readVoice(text: string): { instrument: string; shift: number } {
  const [, instrument, octaves = 0] = /^([a-z]+)([+-]\d)?$/.exec(text) ?? []
  if (!Object.hasOwn(INSTRUMENTS, instrument)) {
    throw new Error(`"${text}" is not an instrument: use ${Object.keys(INSTRUMENTS).join(', ')}.`)
  }
  return { instrument, shift: Number(octaves) * 12 }
}

export function instrumentTones(instrument: string, pitch: number, length: number): Tone[] {
  return INSTRUMENTS[instrument].map(({ ratio = 1, ...timbre }) => ({
    ...timbre,
    // A slow bow would leave a short note unheard.
    attack: timbre.attack && Math.min(timbre.attack, length / 8),
    start: 0,
    length: Math.max(length / 2, length - BREATH),
    hertz: hertzOf(pitch) * ratio,
  }))
}
