import { noteNumber } from '../pitch.ts'
import { checkDrum } from './drums.ts'
import { type Chord, readChord, readKey } from './harmony.ts'
import { readVoice } from './instruments.ts'
import { backingPitches, bassPitches, isWrittenOut, type Setting } from './pitches.ts'
import { barsOf, numberIn, type Section } from './sheet.ts'
import { readSteps, type Step } from './steps.ts'

/** In the order of the row `voices`. */
const PITCHED_PARTS = ['lead', 'second', 'backing', 'bass'] as const
export type Part = (typeof PITCHED_PARTS)[number] | 'drums'

/** Times are in seconds. */
export interface Note {
  readonly part: Part
  /** An instrument, or a drum's letter. */
  readonly voice: string
  /** A MIDI number; 0 for a drum. */
  readonly pitch: number
  readonly start: number
  readonly length: number
  readonly level: number
  /** It falls on the first or the middle beat of a bar. */
  readonly strong: boolean
  readonly chord: Chord
}

const PITCHES: Record<Exclude<Part, 'drums'>, (symbol: string, setting: Setting) => number[]> = {
  lead: (symbol) => [noteNumber(symbol)],
  second: (symbol) => [noteNumber(symbol)],
  backing: backingPitches,
  bass: bassPitches,
}

/** The two melodies are written out in full. The other parts are patterns, which repeat. */
function barsOfPart({ rows }: Section, part: Part, count: number): string[] {
  const bars = barsOf(rows[part] ?? '.')
  const repeats = (part !== 'lead' && part !== 'second') || bars.join() === '.'
  if (repeats ? count % bars.length !== 0 : count !== bars.length) {
    throw new Error(`The row "${part}" has ${bars.length} bars, and the chords have ${count}.`)
  }
  const all = Array.from({ length: count }, (_, index) => bars[index % bars.length])
  return part === 'drums' && rows.fill ? all.with(-1, rows.fill) : all
}

/** A degree that is held while the chord changes is struck again. */
function splitAtChords(step: Step, chords: readonly Step[]): Step[] {
  if (isWrittenOut(step.symbol)) return [step]
  return chords
    .map(({ start, end }) => ({
      symbol: step.symbol,
      start: Math.max(start, step.start),
      end: Math.min(end, step.end),
    }))
    .filter(({ start, end }) => end > start)
}

/** A section's notes, timed from its start. Its bass leads into `following`. */
export function notesOf(section: Section, following: Section): { notes: Note[]; seconds: number } {
  const { rows } = section
  const missing = ['chords', 'voices', 'key'].find((name) => !rows[name])
  if (missing) throw new Error(`The row "${missing}" is missing.`)
  const beats = numberIn(rows, 'beats')
  const beatSeconds = 60 / numberIn(rows, 'tempo')
  const swing = numberIn(rows, 'swing', 0.5)
  const level = numberIn(rows, 'level', 1)
  const key = readKey(rows.key)
  const bars = barsOf(rows.chords)
  const changes = readSteps(bars, beats)
  const [chordAfter] = (following.rows.chords ?? rows.chords).split(/[ |]/)
  const chords = [...changes.map(({ symbol }) => symbol), chordAfter].map(readChord)

  function secondsAt(beat: number): number {
    const within = beat % 1
    const delay = (swing - 0.5) * 2 * Math.min(within, 1 - within)
    return (beat + delay) * beatSeconds
  }

  function settingAt({ start }: Step): Setting {
    const index = changes.findLastIndex((change) => change.start <= start)
    if (index < 0) throw new Error('The chords start with a rest.')
    return { chord: chords[index], next: chords[index + 1], key }
  }

  function noteAt(step: Step, part: Part, voice: string, pitch: number): Note {
    const start = secondsAt(step.start)
    const strong = step.start % (beats >= 4 && beats % 2 === 0 ? beats / 2 : beats) === 0
    const accent = strong ? 1 : step.start % 1 === 0 ? 0.93 : 0.85
    const length = secondsAt(step.end) - start
    const { chord } = settingAt(step)
    return { part, voice, pitch, start, length, level: level * accent, strong, chord }
  }

  const stepsOf = (part: Part): Step[] => readSteps(barsOfPart(section, part, bars.length), beats)
  const voices = rows.voices.split(/ +/).map(readVoice)
  if (voices.length !== PITCHED_PARTS.length) {
    throw new Error(`The row "voices" needs one each for ${PITCHED_PARTS.join(', ')}.`)
  }
  const pitched = PITCHED_PARTS.flatMap((part, index) => {
    const { instrument, shift } = voices[index]
    return stepsOf(part)
      .flatMap((step) => splitAtChords(step, changes))
      .flatMap((step) =>
        PITCHES[part](step.symbol, settingAt(step)).map((pitch, _, { length }) => {
          const note = noteAt(step, part, instrument, pitch + shift)
          return { ...note, level: note.level / Math.sqrt(length) }
        }),
      )
  })
  const drums = stepsOf('drums').flatMap((step) =>
    [...step.symbol].map((letter) => noteAt(step, 'drums', checkDrum(letter), 0)),
  )
  return { notes: [...pitched, ...drums], seconds: bars.length * beats * beatSeconds }
}
