import { inOctave, noteNumber } from '../pitch.ts'
import { approach, type Chord, closeVoicing, degreeOf } from './harmony.ts'

/** What a symbol's pitch depends on. */
export interface Setting {
  readonly chord: Chord
  readonly next: Chord
  readonly key: readonly number[]
}

const LOWEST_BASS = noteNumber('D2')
const LOWEST_ARPEGGIO = noteNumber('D3')
const LOWEST_CHORD = noteNumber('F3')

export function isWrittenOut(symbol: string): boolean {
  return /^[A-Z]/.test(symbol)
}

/** `1` and `8` follow the chord's bass note, and `>` leads to the next one. */
export function bassPitches(symbol: string, { chord, next, key }: Setting): number[] {
  if (isWrittenOut(symbol)) return [noteNumber(symbol)]
  if (symbol === '>') return [approach(inOctave(next.bass, LOWEST_BASS), chord, key)]
  const bass = inOctave(chord.bass, LOWEST_BASS)
  const interval = degreeOf(chord, symbol)
  return [interval % 12 === 0 ? bass + interval : inOctave(chord.root + interval, bass)]
}

/** `x` is the whole chord. */
export function backingPitches(symbol: string, { chord }: Setting): number[] {
  if (isWrittenOut(symbol)) return [noteNumber(symbol)]
  if (symbol === 'x') return closeVoicing(chord, LOWEST_CHORD)
  return [inOctave(chord.root, LOWEST_ARPEGGIO) + degreeOf(chord, symbol)]
}
