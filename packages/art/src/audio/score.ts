import { chordNote, hertzOf, noteNumber } from './pitch.ts'
import { isWave, type Tone, type Wave } from './synth.ts'

/** A bar is a row of steps with spaces between: `-` holds the step before, and `.` rests. */
export interface Section {
  /** One for each bar. */
  readonly chords: string
  /** One bar of notes for each chord. */
  readonly melody: readonly string[]
  /** One bar of chord degrees each, played over every chord. */
  readonly harmony: string
  readonly bass: string
  /** One bar of `k` (kick), `s` (snare) and `h` (hi-hat); `fill` replaces it in the last bar. */
  readonly drums: string
  readonly fill?: string
}

export interface Tune {
  readonly bpm: number
  /** To a bar. */
  readonly beats: number
  readonly loop: boolean
  /** The melody's wave. */
  readonly lead: string
  readonly sections: readonly Section[]
}

export interface Score {
  readonly seconds: number
  readonly voices: Readonly<Record<'melody' | 'harmony' | 'bass' | 'drums', Tone[]>>
}

interface Step {
  readonly symbol: string
  readonly start: number
  readonly length: number
}

const LOWEST_HARMONY = noteNumber('F3')
const LOWEST_BASS = noteNumber('E2')
const ECHO_BEATS = 0.75

const DRUMS = new Map<string, Omit<Tone, 'start'>[]>([
  ['k', [{ wave: 'sine', hertz: 150, slideTo: 42, length: 0.1, gain: 0.42, decay: 16 }]],
  [
    's',
    [
      { wave: 'noise', hertz: 7000, length: 0.1, gain: 0.26, decay: 26 },
      { wave: 'sine', hertz: 220, slideTo: 150, length: 0.05, gain: 0.14, decay: 25 },
    ],
  ],
  ['h', [{ wave: 'noise', hertz: 24_000, length: 0.025, gain: 0.1, decay: 70 }]],
])

function readBar(bar: string, start: number, { bpm, beats }: Tune): Step[] {
  const symbols = bar.split(' ')
  if (symbols.length !== beats * 2 && symbols.length !== beats * 4) {
    throw new Error(
      `The bar "${bar}" has ${symbols.length} steps, not ${beats * 2} or ${beats * 4}.`,
    )
  }
  const stepSeconds = (beats * 60) / bpm / symbols.length
  return symbols.flatMap((symbol, index) => {
    if (symbol === '-' || symbol === '.') return []
    let held = 1
    while (symbols[index + held] === '-') held++
    return { symbol, start: start + index * stepSeconds, length: (held - 0.2) * stepSeconds }
  })
}

function leadTones({ symbol, start, length }: Step, wave: Wave, bpm: number): Tone[] {
  const hertz = hertzOf(noteNumber(symbol))
  const tone = {
    wave,
    start,
    length,
    hertz,
    gain: 0.27,
    vibrato: 0.005,
    decay: wave === 'bell' ? 3 : 0.9,
  }
  return [tone, { ...tone, start: start + (ECHO_BEATS * 60) / bpm, gain: 0.05 }]
}

function drumTones({ symbol, start }: Step): Tone[] {
  const drum = DRUMS.get(symbol)
  if (!drum) throw new Error(`"${symbol}" is not a drum: use k, s or h.`)
  return drum.map((tone) => ({ ...tone, start }))
}

/** Turns a tune's text into tones. */
export function readTune(tune: Tune): Score {
  const { lead, bpm, beats } = tune
  if (!isWave(lead)) throw new Error(`"${lead}" is not a wave that the synth has.`)
  const voices: Score['voices'] = { melody: [], harmony: [], bass: [], drums: [] }
  let seconds = 0
  for (const section of tune.sections) {
    const chords = section.chords.split(' ')
    if (chords.length !== section.melody.length) {
      throw new Error(
        `A section has ${chords.length} chords for ${section.melody.length} bars of melody.`,
      )
    }
    for (const [index, chord] of chords.entries()) {
      const steps = (bar: string): Step[] => readBar(bar, seconds, tune)
      const drums = index === chords.length - 1 ? (section.fill ?? section.drums) : section.drums
      voices.melody.push(
        ...steps(section.melody[index]).flatMap((step) => leadTones(step, lead, bpm)),
      )
      voices.drums.push(...steps(drums).flatMap(drumTones))
      for (const { symbol, start, length } of steps(section.harmony)) {
        const hertz = hertzOf(chordNote(chord, symbol, LOWEST_HARMONY))
        voices.harmony.push({ wave: 'reed', start, length, hertz, gain: 0.11, decay: 5 })
      }
      for (const { symbol, start, length } of steps(section.bass)) {
        const hertz = hertzOf(chordNote(chord, symbol, LOWEST_BASS))
        voices.bass.push({ wave: 'triangle', start, length, hertz, gain: 0.27, decay: 1.5 })
      }
      seconds += (beats * 60) / bpm
    }
  }
  return { seconds, voices }
}
